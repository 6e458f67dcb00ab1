#include "history/Sources.h"

#include "history/Ledger.h"
#include "history/RecordingFile.h"
#include "model/Strings.h"

#include <absl/time/civil_time.h>
#include <re2/re2.h>

#include <filesystem>
#include <map>

namespace schedscope::history {
namespace {

Recording recordingOfWatches(Dump dump) {
    std::vector<WatchEvent> events = std::exchange(dump.watched, {});
    std::ranges::stable_sort(events, {}, &WatchEvent::at);
    dump.moment = events.front().at;
    Ledger ledger(std::move(dump));
    for (const WatchEvent& event : events) {
        ledger.put(event.kind, event.id, {event.at, nullptr, event.object});
    }
    ledger.recording.end = events.back().at;
    return std::move(ledger.recording);
}

/// A file or a folder whose name may hold a date. Names that differ only in that are a series.
struct DatedEntry {
    explicit DatedEntry(const std::string& found) : name(found), series(found) {
        static const RE2 pattern(R"((20\d\d)-?(\d\d)-?(\d\d)(?:[T_ -]?(\d\d)(?:[:.-]?(\d\d))?(?:[:.-]?(\d\d))?)?)");
        std::array<std::string, 6> parts;
        if (RE2::PartialMatch(series, pattern, parts.data(), &parts[1], &parts[2], &parts[3], &parts[4], &parts[5])) {
            const auto number = [&](std::size_t index) { return parseNumber(parts[index]).value_or(0); };
            const absl::CivilSecond civil(number(0), number(1), number(2), number(3), number(4), number(5));
            if (civil.month() == number(1)) {
                date = Time(std::chrono::seconds(civil - absl::CivilSecond()));
                RE2::Replace(&series, pattern, "/");
                series.erase(std::min(series.size(), series.find('.', series.find('/'))));
            }
        }
    }

    std::string name;
    std::string series;
    Time date;
};

/// The entries that make up the cluster at each date, from the first at which every series has begun.
std::map<Time, std::vector<std::string>> datedDumpsIn(const std::string& folder) {
    std::vector<DatedEntry> entries;
    std::set<std::string> series;
    std::error_code unreadable;
    for (const auto& found : std::filesystem::directory_iterator(folder, unreadable)) {
        const bool mayBeDump = !hasPart(found.path().filename().string(), ".log") && !found.is_symlink(unreadable);
        if (DatedEntry entry(found.path().filename()); mayBeDump && !entry.name.starts_with('.')) {
            series.insert(entry.series);
            entries.push_back(std::move(entry));
        }
    }
    std::ranges::sort(entries, {}, [](const DatedEntry& entry) { return std::tie(entry.date, entry.name); });
    std::map<std::string, std::string> latest;
    std::map<Time, std::vector<std::string>> dumps;
    for (const DatedEntry& entry : entries) {
        latest[entry.series] = entry.name;
        if (latest.size() == series.size()) {
            dumps[entry.date].clear();
            std::ranges::transform(latest, std::back_inserter(dumps[entry.date]),
                                   [](const auto& each) { return each.second; });
        }
    }
    return dumps;
}

/// As in a folder with a file for each nightly Job.
bool hasFileOfOneObject(const Dump& dump, std::span<const std::string> entries) {
    return std::ranges::any_of(entries, [&](const std::string& entry) {
        const std::string stem = entry.substr(0, entry.find('.'));
        return DatedEntry(entry).date != Time() &&
               std::ranges::any_of(dump.stored, [&](const ObjectPtr& object) { return object->name == stem; });
    });
}

/// Nothing where the dated files add to each other: manifests, single objects, or the parts of a watch.
std::optional<Recording> recordingOfDumps(const std::string& folder,
                                          const std::map<Time, std::vector<std::string>>& dumps,
                                          const Progress& progress) {
    std::optional<Ledger> ledger;
    for (double done = 0; const auto& [date, entries] : dumps) {
        Dump dump = readPartOfFolder(folder, entries, [&](double fraction) {
            if (progress) {
                progress((done + fraction) / static_cast<double>(dumps.size()));
            }
        });
        ++done;
        const bool hasOtherManifests = ledger && !std::ranges::equal(dump.typed, ledger->recording.start.typed, {},
                                                                     &Manifest::document, &Manifest::document);
        if (!dump.watched.empty() || hasOtherManifests || hasFileOfOneObject(dump, entries)) {
            return std::nullopt;
        }
        // A name may give only the day.
        const Time moment = std::max({date, momentOf(dump), ledger ? ledger->recording.end : date});
        if (!ledger) {
            dump.moment = moment;
            ledger.emplace(std::move(dump));
            continue;
        }
        Recording& recording = ledger->recording;
        ledger->relist(dump.stored, moment);
        recording.gaps.push_back({std::exchange(recording.end, moment), moment, Text::tr("no dump was taken")});
        recording.start.coverage.damagedFiles.merge(dump.coverage.damagedFiles);
        std::ranges::copy_if(dump.warnings, std::back_inserter(recording.start.warnings),
                             [&](const Text& warning) { return !contains(recording.start.warnings, warning); });
    }
    return std::move(ledger->recording);
}

} // namespace

std::variant<Dump, Recording> readSources(const std::vector<std::string>& sources, const Progress& progress) {
    if (std::ranges::any_of(sources, [](const std::string& path) { return !markOf(path).empty(); })) {
        if (sources.size() > 1) {
            throw Error(Text::tr("a recording is opened alone: add manifests with --with"));
        }
        return readRecording(sources.front());
    }
    if (const auto dumps = datedDumpsIn(sources.size() == 1 ? sources.front() : ""); dumps.size() > 1) {
        if (auto recording = recordingOfDumps(sources.front(), dumps, progress)) {
            return std::move(*recording);
        }
    }
    Dump dump = readDump(sources, progress);
    if (dump.watched.empty()) {
        return dump;
    }
    return recordingOfWatches(std::move(dump));
}

} // namespace schedscope::history
