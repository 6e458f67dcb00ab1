#include "history/RecordingFile.h"

#include "history/Frames.h"
#include "history/Ledger.h"
#include "model/Strings.h"
#include "snapshot/Faults.h"
#include "snapshot/JsonParser.h"
#include "snapshot/SnapshotHeader.h"

#include <absl/cleanup/cleanup.h>
#include <zlib.h>

#include <filesystem>

namespace schedscope::history {
namespace {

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
            damages_.push_back(damage.text());
        }
    }

    Recording finish(const std::string& path) {
        if (!ledger_) {
            throw Error(Text::tr("%1: its first listing is not complete yet", path));
        }
        if (trouble_) {
            trouble_->isOpen = true;
        }
        endTrouble(end_);
        Recording& recording = ledger_->recording;
        recording.start.warnings = std::move(damages_);
        recording.gaps = std::move(gaps_);
        recording.end = end_;
        return std::move(recording);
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
        const Time at = std::max(end_, readTime(require(entry, "at")).value_or(Time()));
        if (entry.has("listing")) {
            readSnapshotHeader(entry["listing"], path, listing_.emplace());
        } else if (entry.has("listed")) {
            endListing(at);
        } else if (entry.has("trouble")) {
            endTrouble(at);
            trouble_ =
                entry["trouble"].text().empty() ? std::nullopt : std::optional(Gap{at, at, entry["trouble"].text()});
        } else if (entry.has("put") || entry.has("delete")) {
            takeObject(entry.has("put") ? entry["put"] : entry["delete"], entry.has("put"),
                       {at, nullptr, nullptr, entry["afterGap"].flag()});
        }
        end_ = listing_ ? end_ : at;
    }

    void takeObject(const Document& document, bool exists, Transition transition) {
        const Document& metadata = document["metadata"];
        // A later release may record more kinds.
        const auto kind = kindNamed(document["kind"].text(), document["apiVersion"].text(), metadata["name"].text());
        if (!kind) {
            return;
        }
        transition.after = exists ? decodeObject(*kind, document) : nullptr;
        if (listing_ && exists) {
            listing_->stored.push_back(transition.after);
        } else if (!listing_ && ledger_) {
            const SymbolPair id =
                exists ? transition.after->id() : SymbolPair{metadata["namespace"].symbol(), metadata["name"].symbol()};
            ledger_->put(*kind, id, std::move(transition));
        }
    }

    void endTrouble(Time at) {
        if (trouble_) {
            trouble_->until = at;
            gaps_.push_back(*std::exchange(trouble_, std::nullopt));
        }
    }

    void endListing(Time at) {
        std::optional<Dump> listed = std::exchange(listing_, std::nullopt);
        if (listed && !ledger_) {
            listed->moment = at;
            ledger_.emplace(std::move(*listed));
        } else if (listed) {
            endTrouble(end_);
            // Rotation lists again too, and misses nothing.
            if (ledger_->relist(listed->stored, at) || at > end_) {
                gaps_.push_back({end_, at, Text::tr("the recorder did not run")});
            }
        }
    }

    JsonParser parser_;
    std::optional<Ledger> ledger_;
    std::vector<Gap> gaps_;
    std::vector<Text> damages_;
    Time end_;
    /// A listing counts only once it is complete.
    std::optional<Dump> listing_;
    std::optional<Gap> trouble_;
};

} // namespace

std::string markOf(const std::string& path) {
    constexpr std::string_view opening = recordingMark.substr(0, recordingMark.find(','));
    std::error_code ignored;
    gzFile file = std::filesystem::is_regular_file(path, ignored) ? gzopen(path.c_str(), "rb") : nullptr;
    const absl::Cleanup close = [&] { gzclose(file); };
    std::string first(redactedMark.size(), 0);
    const bool isRead = file != nullptr && gzread(file, first.data(), first.size()) > 0 && gzdirect(file) == 0;
    return isRead && first.starts_with(opening) ? first.substr(0, first.find('\n')) : "";
}

std::string olderPartOf(const std::string& path) {
    return path + ".1";
}

Recording readRecording(const std::string& path) {
    Reader reader;
    if (!markOf(olderPartOf(path)).empty()) {
        reader.readFile(olderPartOf(path));
    }
    reader.readFile(path);
    return reader.finish(path);
}

} // namespace schedscope::history
