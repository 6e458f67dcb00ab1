#include "workspace/Recorder.h"

#include "history/Frames.h"
#include "history/Recording.h"
#include "kube/Waiting.h"
#include "model/Json.h"
#include "model/Strings.h"
#include "snapshot/Save.h"
#include "snapshot/SnapshotHeader.h"
#include "workspace/LiveSource.h"
#include "workspace/PluginAnnotations.h"

#include <fmt/format.h>

#include <filesystem>

namespace schedscope {
namespace {

class Recorder {
public:
    explicit Recorder(const RecorderOptions& options) : options_(options) {
        std::error_code ignored;
        const auto size = std::filesystem::file_size(options.path, ignored);
        if (!ignored && size > 0 && !history::Recording::isAt(options.path)) {
            throw Error(Text::tr("%1 exists, and is not a recording", options.path));
        }
        file_.emplace(options.path);
    }

    void run(Settings& settings, const std::stop_token& stop) {
        const auto client = connectTo(settings, ApiClient::Access::ReadOnly);
        Listing listing = Listing::take(*client, everyKind(), settings.ns);
        begin(Workspace::of(
            listing.dump,
            {.kubeVersion = settings.kubeVersion, .featureGates = settings.featureGates, .followsCluster = false}));
        const Watcher watcher(*client, listing, [this](std::vector<Update> updates) {
            const std::lock_guard lock(mutex_);
            std::ranges::for_each(updates,
                                  [this](Update& update) { arrived_.emplace_back(currentTime(), std::move(update)); });
        });
        listing.dump = {};
        options_.log(Text::tr("Recording to %1", options_.path));
        for (bool isLast = false; !isLast;) {
            try {
                pauseFor(std::chrono::seconds(1), stop);
            } catch (const Cancelled&) {
                isLast = true;
            }
            writeArrivals(watcher.trouble(), isLast);
            if (options_.keep.count() > 0 && lastWritten_ - partBegan_ >= options_.keep) {
                rotate();
            }
        }
    }

private:
    void add(Time at, std::string_view key, const std::string& json) {
        constexpr std::size_t fullFrame = std::size_t{4} << 20U;
        lastWritten_ = at;
        frame_ += fmt::format("{{\"at\":\"{}\",\"{}\":{}}}\n", formatTime(at), key, json);
        if (frame_.size() > fullFrame) {
            flush();
        }
    }

    void flush() {
        if (!frame_.empty()) {
            file_->append(std::exchange(frame_, {}));
        }
    }

    void begin(const Workspace& first) {
        std::ranges::for_each(first.warnings, options_.log);
        shareable_ = shareableForm(annotationsReadBy(*first.scheduler));
        builder_.emplace(*first.cluster);
        writeListing(currentTime());
    }

    void writeListing(Time at) {
        partBegan_ = at;
        file_->append(std::string(history::recordingMark) + '\n');
        add(at, "listing", toJson(makeSnapshotHeader(builder_->current(), {})));
        for (const KindInfo& info : allKinds()) {
            for (const Object* object : builder_->current().all(info.kind)) {
                if (const Document kept = shareable_(*object); !kept.isNull()) {
                    add(at, "put", toJson(kept));
                }
            }
        }
        add(at, "listed", "true");
        trouble_ = {};
        flush();
    }

    void write(Time at, const Update& update) {
        const Object* old = builder_->current().find(update.kind, update.id.first, update.id.second);
        const Document before = old == nullptr ? Document() : shareable_(*old);
        const Document after = update.object ? shareable_(*update.object) : Document();
        const auto unversioned = [](const Document& each) { return each.with({"metadata", "resourceVersion"}, {}); };
        if (!after.isNull() && (before.isNull() || unversioned(before) != unversioned(after))) {
            add(at, "put", toJson(after));
        } else if (after.isNull() && !before.isNull()) {
            add(at, "delete",
                toJson(Document::mapping({{"apiVersion", before["apiVersion"]}, {"kind", before["kind"]}})
                           .with({"metadata", "name"}, update.id.second)
                           .with({"metadata", "namespace"}, before["metadata"]["namespace"])));
        }
        apply(*builder_, update);
    }

    void writeArrivals(const Text& trouble, bool isLast) {
        // Tells a quiet cluster from a recorder that was killed.
        constexpr std::chrono::seconds pulse(10);
        std::unique_lock lock(mutex_);
        const auto arrived = std::exchange(arrived_, {});
        lock.unlock();
        std::ranges::for_each(arrived, [this](const auto& each) { write(each.first, each.second); });
        if (std::exchange(trouble_, trouble) != trouble) {
            options_.log(trouble.empty() ? Text::tr("Recording to %1", options_.path) : trouble);
            add(currentTime(), "trouble", toJson(withoutSecretsInUrls(trouble.str())));
        } else if (isLast || currentTime() - lastWritten_ >= pulse) {
            add(currentTime(), "alive", "true");
        }
        flush();
    }

    void rotate() {
        std::error_code error;
        std::filesystem::rename(options_.path, history::olderPartOf(options_.path), error);
        if (error) {
            throw Error(Text::join({options_.path, error.message()}, ": "));
        }
        file_.emplace(options_.path);
        writeListing(lastWritten_);
    }

    const RecorderOptions& options_;
    std::optional<history::FrameWriter> file_;
    std::function<Document(const Object&)> shareable_;
    std::optional<ClusterBuilder> builder_;
    std::string frame_;
    Time partBegan_;
    Time lastWritten_;
    Text trouble_;
    std::mutex mutex_;
    std::vector<std::pair<Time, Update>> arrived_;
};

} // namespace

void record(Settings settings, const RecorderOptions& options, const std::stop_token& stop) {
    Recorder(options).run(settings, stop);
}

} // namespace schedscope
