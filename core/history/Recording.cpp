#include "history/Recording.h"

#include "history/Frames.h"
#include "model/Strings.h"
#include "snapshot/Faults.h"
#include "snapshot/JsonParser.h"
#include "snapshot/SnapshotHeader.h"

#include <absl/cleanup/cleanup.h>
#include <zlib.h>

#include <filesystem>

namespace schedscope::history {
namespace {

using State = std::map<std::pair<std::size_t, SymbolPair>, ObjectPtr>;

State::key_type keyOf(const Object& object) {
    return {rowOf(object.kind), object.id()};
}

std::vector<ObjectPtr> objectsOf(const State& state) {
    std::vector<ObjectPtr> objects(state.size());
    std::ranges::transform(state, objects.begin(), &State::value_type::second);
    return objects;
}

class Reader {
public:
    void readFile(const std::string& path) {
        std::size_t number = 0;
        const auto takeFrame = [&](std::string_view text) {
            for (const std::string_view line : split(text, '\n')) {
                const std::string place = path + ':' + std::to_string(++number);
                Document entry;
                try {
                    entry = parser_.parse(line, {});
                    take(entry, path);
                } catch (const BadValue& fault) {
                    throw Error(Origin{place, {}}.describe(entry, fault));
                } catch (const SyntaxError& error) {
                    throw Error(Text::join({place, error.what()}, ": "));
                }
            }
        };
        try {
            readFrames(path, takeFrame);
        } catch (const Damage& damage) {
            recording_.start.warnings.push_back(damage.text());
        }
    }

    Recording finish(const std::string& path) {
        if (!recording_.start.moment) {
            throw Error(Text::tr("%1: its first listing is not complete yet", path));
        }
        if (trouble_) {
            trouble_->isOpen = true;
        }
        endTrouble(recording_.end);
        return std::move(recording_);
    }

private:
    void take(const Document& entry, const std::string& path) {
        if (entry.has("recording")) {
            if (const Document& version = require(entry, "formatVersion"); version.integer() != 1) {
                throw BadValue(version, Text::tr("this recording has format %1, which needs a newer Schedscope",
                                                 version.integer()));
            }
            return;
        }
        const Time at = std::max(recording_.end, readTime(require(entry, "at")).value_or(Time()));
        if (entry.has("listing")) {
            listing_.emplace();
            header_ = {};
            readSnapshotHeader(entry["listing"], path, header_);
        } else if (entry.has("listed")) {
            endListing(at);
        } else if (entry.has("trouble")) {
            endTrouble(at);
            trouble_ =
                entry["trouble"].text().empty() ? std::nullopt : std::optional(Gap{at, at, entry["trouble"].text()});
        } else if (entry.has("put") || entry.has("delete")) {
            takeObject(at, entry.has("put") ? entry["put"] : entry["delete"], entry.has("put"));
        }
        recording_.end = listing_ ? recording_.end : at;
    }

    void takeObject(Time at, const Document& document, bool exists) {
        const Document& metadata = document["metadata"];
        // A later release may record more kinds.
        const auto kind = kindNamed(document["kind"].text(), document["apiVersion"].text(), metadata["name"].text());
        if (!kind) {
            return;
        }
        const State::key_type key{rowOf(*kind), {metadata["namespace"].symbol(), metadata["name"].symbol()}};
        const ObjectPtr object = exists ? decodeObject(*kind, document) : nullptr;
        if (!listing_) {
            change(key, {at, nullptr, object});
        } else if (object) {
            (*listing_)[key] = object;
        }
    }

    void change(const State::key_type& key, Transition transition) {
        transition.before = std::exchange(state_[key], transition.after);
        if (!transition.after) {
            state_.erase(key);
        }
        if ((transition.before ? transition.before->document : Document()) !=
            (transition.after ? transition.after->document : Document())) {
            recording_.transitions.push_back(std::move(transition));
        }
    }

    void endTrouble(Time at) {
        if (trouble_) {
            trouble_->until = at;
            recording_.gaps.push_back(*std::exchange(trouble_, std::nullopt));
        }
    }

    void endListing(Time at) {
        State listed = std::exchange(listing_, std::nullopt).value_or(state_);
        if (!recording_.start.moment) {
            state_ = std::move(listed);
            recording_.start = header_;
            recording_.start.moment = at;
            recording_.start.stored = objectsOf(state_);
            return;
        }
        endTrouble(recording_.end);
        const std::size_t known = recording_.transitions.size();
        for (const ObjectPtr& object : objectsOf(state_)) {
            listed.try_emplace(keyOf(*object));
        }
        for (const auto& [key, object] : listed) {
            change(key, {at, nullptr, object, true});
        }
        // Rotation lists again too, and misses nothing.
        if (at > recording_.end || recording_.transitions.size() > known) {
            recording_.gaps.push_back({recording_.end, at, Text::tr("the recorder did not run")});
        }
    }

    JsonParser parser_;
    Recording recording_;
    State state_;
    /// A listing counts only once it is complete.
    std::optional<State> listing_;
    Dump header_;
    std::optional<Gap> trouble_;
};

} // namespace

bool Recording::isAt(const std::string& path) {
    constexpr std::string_view opening = recordingMark.substr(0, recordingMark.find(','));
    std::error_code ignored;
    gzFile file = std::filesystem::is_regular_file(path, ignored) ? gzopen(path.c_str(), "rb") : nullptr;
    const absl::Cleanup close = [&] { gzclose(file); };
    std::string first(opening.size(), 0);
    return file != nullptr && gzread(file, first.data(), first.size()) > 0 && first == opening && gzdirect(file) == 0;
}

std::string olderPartOf(const std::string& path) {
    return path + ".1";
}

Recording Recording::read(const std::string& path) {
    Reader reader;
    if (isAt(olderPartOf(path))) {
        reader.readFile(olderPartOf(path));
    }
    reader.readFile(path);
    return reader.finish(path);
}

Time Recording::momentCalled(const std::string& text) const {
    if (text.empty() || text.starts_with('-')) {
        return end -
               std::chrono::floor<std::chrono::seconds>(readDuration(text.empty() ? Document() : text.substr(1), {}));
    }
    return readTime(text).value_or(end);
}

Dump Recording::at(Time moment) const {
    if (moment < start.moment || moment > end) {
        throw Error(Text::tr("%1 is outside the recording, which runs from %2 to %3", formatTime(moment),
                             formatTime(*start.moment), formatTime(end)));
    }
    State state;
    std::ranges::for_each(start.stored,
                          [&](const ObjectPtr& object) { state.emplace_hint(state.end(), keyOf(*object), object); });
    for (auto each = transitions.begin(); each != transitions.end() && each->at <= moment; ++each) {
        state[keyOf(each->object())] = each->after;
    }
    Dump dump = start;
    dump.moment = moment;
    dump.stored = objectsOf(state);
    std::erase(dump.stored, nullptr);
    for (const Gap& gap : gaps) {
        if (gap.from < moment && moment < gap.until + std::chrono::seconds(gap.isOpen ? 1 : 0)) {
            dump.warnings.push_back(Text::tr("Changes since %1 may be missing: %2", formatTime(gap.from), gap.reason));
        }
    }
    return dump;
}

Dump readDumpOrRecording(const std::vector<std::string>& sources, const Progress& progress) {
    if (std::ranges::none_of(sources, Recording::isAt)) {
        return readDump(sources, progress);
    }
    if (sources.size() > 1) {
        throw Error(Text::tr("a recording is opened alone: add manifests with --with"));
    }
    const Recording recording = Recording::read(sources.front());
    return recording.at(recording.end);
}

} // namespace schedscope::history
