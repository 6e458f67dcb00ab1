#include "presentation/QueueOutline.h"

#include "diagnosis/NodeGroups.h"
#include "diagnosis/Topics.h"
#include "model/Strings.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

namespace schedscope {

namespace {

enum SectionIndex : std::uint8_t { Active, Unschedulable, Gated, Foreign, Rejected };

SectionIndex sectionOf(Outcome outcome) {
    switch (outcome) {
    case Outcome::Unschedulable:
        return Unschedulable;
    case Outcome::Gated:
        return Gated;
    case Outcome::NoProfile:
        return Foreign;
    case Outcome::Rejected:
        return Rejected;
    default:
        return Active;
    }
}

bool matches(const Pod& pod, const OverviewRow* row, std::span<const std::string_view> words) {
    if (words.empty()) {
        return true;
    }
    std::string text = pod.key();
    for (const auto& [key, value] : pod.labels) {
        text += fmt::format(" {}={}", key.view(), value.view());
    }
    if (row != nullptr) {
        text += fmt::format(" {} {}", nameOf(row->outcome), pod.schedulerName.view());
        text += row->verdicts->fitting() > 0 ? "" : fmt::format(" {}", fmt::join(row->verdicts->refusers(), " "));
    }
    text = lowercased(text);
    return std::ranges::all_of(words, [&](std::string_view word) { return hasPart(text, word); });
}

} // namespace

QueueOutline QueueOutline::of(const Overview& overview, std::span<const Pod* const> bypassed, std::string_view search) {
    const std::string lowered = lowercased(search);
    const std::vector<std::string_view> words = split(lowered, ' ');
    QueueOutline outline{{{Text::tr("Active")},
                          {Text::tr("Unschedulable")},
                          {Text::tr("Gated")},
                          {Text::tr("Other schedulers")},
                          {Text::tr("Refused by admission")}}};
    std::map<std::size_t, std::size_t> entryOfGroup;
    for (std::size_t position = 0; position < overview.rows.size(); ++position) {
        if (const OverviewRow& row = overview.rows[position]; matches(*row.pod, &row, words)) {
            Section& section = outline.sections[sectionOf(row.outcome)];
            const std::size_t entry = entryOfGroup.try_emplace(row.group, section.entries.size()).first->second;
            section.entries.resize(std::max(section.entries.size(), entry + 1));
            section.entries[entry].push_back(position);
            ++section.podCount;
        }
    }
    std::erase_if(outline.sections, [](const Section& section) { return section.entries.empty(); });
    std::ranges::copy_if(bypassed, std::back_inserter(outline.bypassed),
                         [&](const Pod* pod) { return matches(*pod, nullptr, words); });
    return outline;
}

Text shortVerdictOf(const OverviewRow& row) {
    const std::vector<std::string>& refusers = row.verdicts->refusers();
    switch (row.outcome) {
    case Outcome::Schedulable:
        return Text::tr("fits on %1", row.verdicts->fitting());
    case Outcome::Preempts:
        return Text::tr("preempts");
    case Outcome::NoProfile:
        return row.pod->schedulerName;
    case Outcome::Gated:
        return row.pod->gates.empty() ? topicOf(row.gatedBy) : row.pod->gates.front();
    case Outcome::Unschedulable:
        // The nodes that it was meant for are those that get furthest.
        return refusers.empty() ? row.headline
                                : Text::join({topicOf(row.verdicts->furthestRefuser()),
                                              refusers.size() > 1 ? Text(refusers.size() - 1) : Text()},
                                             " +");
    default:
        return row.headline;
    }
}

Text describePlace(const Overview& overview, std::size_t position, std::string_view queueSort) {
    const Pod& pod = *overview.rows[position].pod;
    const Text place = Text::tr("Number %1 of %2 by %3, with priority %4.", position + 1, overview.rows.size(),
                                queueSort, pod.priority);
    if (position == 0) {
        return place;
    }
    const Pod& ahead = *overview.rows[position - 1].pod;
    Text cause = Text::tr("%1 ranks that pod higher", queueSort);
    if (ahead.priority > pod.priority) {
        cause = Text::tr("that pod has priority %1", ahead.priority);
    } else if (ahead.created < pod.created) {
        cause = Text::tr("that pod is older by %1", formatAge(pod.created - ahead.created));
    } else if (ahead.created == pod.created && precedes(&ahead, &pod)) {
        cause = Text::tr("they are equally old, so their names decide");
    }
    return Text::tr("%1 It follows %2: %3.", place, ahead.key(), cause);
}

} // namespace schedscope
