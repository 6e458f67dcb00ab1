#include "workspace/Recorder.h"

#include "history/Frames.h"
#include "history/RecordingFile.h"
#include "history/RecordingWriter.h"
#include "kube/Waiting.h"
#include "redaction/Redactor.h"
#include "workspace/LiveSource.h"
#include "workspace/PluginAnnotations.h"
#include "workspace/Source.h"

#include <filesystem>

namespace schedscope {
namespace {

/// A file is plain or redacted throughout, and with one set of pseudonyms.
void checkMayGoOn(const std::string& path, const Settings& settings) {
    std::error_code absent;
    if (const auto size = std::filesystem::file_size(path, absent); absent || size == 0) {
        return;
    }
    const std::string mark = history::markOf(path);
    if (mark.empty()) {
        throw Error(Text::tr("%1 exists, and is not a recording", path));
    }
    const bool hasKey = std::filesystem::exists(settings.redactionKey, absent);
    if (mark == history::redactedMark ? !hasKey : settings.redacts) {
        throw Error(mark == history::redactedMark
                        ? Text::tr("%1 is redacted, so it goes on only with its own --redact-key", path)
                        : Text::tr("%1 is not redacted, so it cannot go on with --redact", path));
    }
}

class Recorder {
public:
    Recorder(Settings settings, const RecorderOptions& options) : settings_(std::move(settings)), options_(options) {
        checkMayGoOn(options.path, settings_);
        file_.emplace(options.path);
    }

    void run(const std::stop_token& stop) {
        const auto client = connectTo(settings_, ApiClient::Access::ReadOnly);
        Listing listing = Listing::take(*client, everyKind(), settings_.ns);
        begin(listing.dump);
        const Watcher watcher(*client, listing, std::bind_front(&Recorder::take, this));
        listing.dump = {};
        options_.log(Text::tr("Recording to %1", options_.path));
        for (bool isLast = false; !isLast;) {
            try {
                pauseFor(std::chrono::seconds(1), stop);
            } catch (const Cancelled&) {
                isLast = true;
            }
            writeArrivals(watcher.trouble(), isLast);
        }
    }

private:
    void begin(Dump dump) {
        if (settings_.redacts) {
            startRedacting(settings_, [&](redaction::Redactor& redactor) { dump = redactor.redact(dump); });
        }
        const Workspace first = Workspace::of(
            std::move(dump),
            {.kubeVersion = settings_.kubeVersion, .featureGates = settings_.featureGates, .followsCluster = false});
        std::ranges::for_each(first.warnings, options_.log);
        writer_.emplace([this](std::string_view frame) { file_->append(frame); }, annotationsReadBy(*first.scheduler),
                        settings_.redacts);
        builder_.emplace(*first.cluster);
        writeListing(*first.cluster, currentTime());
    }

    void writeListing(const Cluster& cluster, Time at) {
        partBegan_ = at;
        trouble_ = {};
        writer_->list(cluster, at);
    }

    Update redacted(const Update& update) const {
        redaction::Redactor& redactor = *settings_.redactor;
        const ObjectPtr object = redactor.redact(std::span(&update.object, 1)).front();
        return {update.kind, {redactor.name(update.id.first), redactor.name(update.id.second)}, object};
    }

    /// On the watch's own thread, whose heap then gives a new object the memory of one that went.
    void take(const std::vector<Update>& updates) {
        const std::lock_guard lock(mutex_);
        try {
            for (const Update& update : updates) {
                arrived_.push_back(apply(*builder_, settings_.redactor ? redacted(update) : update));
            }
        } catch (const Error& error) {
            failure_ = error.text();
        }
    }

    void writeArrivals(const Text& trouble, bool isLast) {
        // Tells a quiet cluster from a recorder that was killed.
        constexpr std::chrono::seconds pulse(10);
        const bool rotates = options_.keep.count() > 0 && writer_->lastWritten() - partBegan_ >= options_.keep;
        std::unique_lock lock(mutex_);
        if (!failure_.empty()) {
            throw Error(failure_);
        }
        const std::vector<history::Transition> arrived = std::exchange(arrived_, {});
        const ClusterPtr reached = rotates ? builder_->build() : nullptr;
        lock.unlock();
        for (const history::Transition& each : arrived) {
            writer_->change(each.before.get(), each.after.get(), each.at);
        }
        if (std::exchange(trouble_, trouble) != trouble) {
            options_.log(trouble.empty() ? Text::tr("Recording to %1", options_.path) : trouble);
            writer_->noteTrouble(settings_.redactor ? settings_.redactor->redact(trouble) : trouble, currentTime());
        } else if (isLast || rotates || currentTime() - writer_->lastWritten() >= pulse) {
            writer_->noteAlive(currentTime());
        }
        writer_->flush();
        if (rotates) {
            rotate(*reached);
        }
    }

    void rotate(const Cluster& cluster) {
        std::error_code error;
        std::filesystem::rename(options_.path, history::olderPartOf(options_.path), error);
        if (error) {
            throw Error(Text::join({options_.path, error.message()}, ": "));
        }
        file_.emplace(options_.path);
        writeListing(cluster, writer_->lastWritten());
    }

    Settings settings_;
    const RecorderOptions& options_;
    std::optional<history::FrameWriter> file_;
    std::optional<history::RecordingWriter> writer_;
    Time partBegan_;
    Text trouble_;
    std::mutex mutex_;
    std::optional<ClusterBuilder> builder_;
    std::vector<history::Transition> arrived_;
    Text failure_;
};

void copyRecording(Settings settings, const RecorderOptions& options) {
    if (std::error_code unknown; std::filesystem::exists(options.path, unknown)) {
        throw Error(Text::tr("%1 exists, and a copy is not added to a file", options.path));
    }
    const Source source = Source::read(settings);
    if (!source.recording) {
        throw Error(Text::tr("%1 has no past to record: `snapshot` saves a dump", settings.files.front()));
    }
    std::ranges::for_each(source.recording->start.warnings, options.log);
    const Workspace first = Workspace::of(source.recording->start, settings);
    history::saveRecording(*first.cluster, *source.recording, annotationsReadBy(*first.scheduler), options.path,
                           settings.redacts);
    options.log(Text::tr("Saved to %1", options.path));
}

} // namespace

void record(Settings settings, const RecorderOptions& options, const std::stop_token& stop) {
    settings.files.empty() ? Recorder(std::move(settings), options).run(stop)
                           : copyRecording(std::move(settings), options);
}

} // namespace schedscope
