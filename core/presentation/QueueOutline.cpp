#include "presentation/QueueOutline.h"

#include "model/Strings.h"

#include <fmt/format.h>

namespace schedscope {

namespace {

std::string searchedTextOf(const OverviewRow& row) {
    std::string text = fmt::format("{} {} {}", row.pod->key(), nameOf(row.outcome), row.pod->schedulerName.view());
    for (const auto& [key, value] : row.pod->labels) {
        text += fmt::format(" {}={}", key.view(), value.view());
    }
    return row.verdicts->fitting() > 0 ? text : fmt::format("{} {}", text, fmt::join(row.verdicts->refusers(), " "));
}

} // namespace

QueueOutline QueueOutline::of(const Survey& survey, const Overview& overview, std::span<const Pod* const> bypassed,
                              std::string_view search) {
    const std::string lowered = lowercased(search);
    const std::vector<std::string_view> words = split(lowered, ' ');
    const auto matches = [&](const std::string& text) {
        return std::ranges::all_of(words,
                                   [all = lowercased(text)](std::string_view word) { return hasPart(all, word); });
    };
    const auto matchesName = [&](const Object* object) { return matches(object->key()); };
    const auto matchesOwner = [&](const Owner& owner) {
        return words.empty() || matches(fmt::format("{} {} {}", owner.reference(), owner.shortReference(),
                                                    keyOf({owner.ns, owner.name})));
    };
    QueueOutline outline;
    std::set<const Pod*> found;
    for (std::size_t position = 0; position < overview.rows.size(); ++position) {
        if (words.empty() || matches(searchedTextOf(overview.rows[position]))) {
            outline.queue.push_back(position);
            found.insert(overview.rows[position].pod);
        }
    }
    const auto isFound = [&](const Pod* pod) { return found.contains(pod); };
    for (const WorkloadStory& story : survey.stories()) {
        if (matchesOwner(story.workload.owner) || std::ranges::any_of(story.workload.waiting, isFound) ||
            std::ranges::any_of(story.workload.refused, isFound)) {
            (story.passesByItself() ? outline.onTheirWay : outline.stuck).push_back(&story);
        }
    }
    for (const Owner& owner : survey.healthy()) {
        if (matchesOwner(owner)) {
            outline.healthy.push_back(&owner);
        }
    }
    std::ranges::copy_if(bypassed, std::back_inserter(outline.bypassed), matchesName);
    if (!words.empty()) {
        std::ranges::copy_if(overview.cluster->all<Pod>(), std::back_inserter(outline.pods),
                             [&](const Pod* pod) { return !pod->nodeName.empty() && matchesName(pod); });
        std::ranges::copy_if(overview.cluster->all<Node>(), std::back_inserter(outline.nodes), matchesName);
    }
    return outline;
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
