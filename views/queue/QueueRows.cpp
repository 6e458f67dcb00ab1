#include "queue/QueueRows.h"

#include "common/QtText.h"
#include "look/Marks.h"
#include "presentation/RootCauses.h"
#include "simulation/Judge.h"

namespace schedscope::views {

namespace {

using ListingPtr = std::shared_ptr<const Listing>;

Text withDoubt(const Text& cause, bool isUncertain) {
    return Text::join({asLabel(cause), isUncertain ? "(?)" : ""}, " ");
}

Row podRow(const Scene& scene, const Pod& pod, bool hasNamespace) {
    const Text name = hasNamespace ? pod.key() : ShortNames::of(pod);
    const OverviewRow* row = pod.nodeName.empty() ? scene.overview.rowOf(pod.id()) : nullptr;
    if (row == nullptr) {
        return {{name, {}, pod.nodeName}, {}, pod.key(), {.pod = pod.id()}};
    }
    return {{name, "#" + std::to_string(row - scene.overview.rows.data() + 1),
             hasNamespace ? withDoubt(row->headline, row->isUncertain) : Text()},
            markOf(row->outcome),
            Text::join({pod.key(), Text::join({nameOf(row->outcome), row->headline}, ": ")}, "\n"),
            {.pod = pod.id()}};
}

Rows podsOf(const ListingPtr& listing, const Owner& owner) {
    const Cluster& cluster = *listing->scene->workspace.cluster;
    const std::vector<const Pod*> pods =
        owner.kind == Kind::Pod ? std::vector{cluster.find<Pod>(owner.ns, owner.name)} : owner.pods(cluster);
    return {pods.size(), [listing, pods](std::size_t index) { return podRow(*listing->scene, *pods[index], false); }};
}

/// `items` is a part of the listing.
template <class Item>
QueueSection sectionOf(const ListingPtr& listing, Text title, const std::vector<Item>& items,
                       const std::function<Row(const Item&)>& rowOf,
                       const std::function<Target(const Item&)>& targetOf) {
    const auto find = [listing, &items, targetOf](const Target& target) -> std::optional<std::size_t> {
        const auto found = std::ranges::find(items, target, targetOf);
        return found == items.end() ? std::nullopt : std::optional(found - items.begin());
    };
    return {std::move(title),
            {items.size(), [listing, &items, rowOf](std::size_t index) { return rowOf(items[index]); }},
            true,
            find};
}

QueueSection withPods(const ListingPtr& listing, QueueSection section, bool isOpenAtFirst = true) {
    section.rows.childrenOf = [listing, at = section.rows.at](std::size_t index) {
        return podsOf(listing, at(index).target.workload.value_or(Owner()));
    };
    section.rows.areAllParents = true;
    section.isOpenAtFirst = isOpenAtFirst;
    return section;
}

QueueSection storiesOf(const ListingPtr& listing, Text title, const std::vector<const WorkloadStory*>& stories) {
    const auto rowOf = [survey = listing->scene->survey.get()](const WorkloadStory* story) {
        const Workload& workload = story->workload;
        const Pod* pod = workload.firstPod();
        return Row{{survey->labelOf(workload.owner), Text::join({workload.ready, workload.desired}, "/"),
                    withDoubt(story->cause.headline, !story->doubts.empty())},
                   markOf(*story),
                   titleOf(*story),
                   {workload.owner, pod == nullptr ? SymbolPair() : pod->id()},
                   Row::Style::Strong};
    };
    return withPods(listing, sectionOf<const WorkloadStory*>(
                                 listing, std::move(title), stories, rowOf,
                                 [](const WorkloadStory* story) { return Target{story->workload.owner}; }));
}

} // namespace

std::vector<QueueSection> sectionsOf(const ListingPtr& listing) {
    const Scene& scene = *listing->scene;
    const QueueOutline& outline = listing->outline;
    const auto podTarget = [](const Pod* pod) { return Target{.pod = pod->id()}; };
    std::vector<QueueSection> sections;
    if (listing->isInQueueOrder) {
        sections = {sectionOf<std::size_t>(
            listing, Text::tr("Queue"), outline.queue,
            [&scene](std::size_t at) { return podRow(scene, *scene.overview.rows[at].pod, true); },
            [&scene, podTarget](std::size_t at) { return podTarget(scene.overview.rows[at].pod); })};
    } else {
        const auto healthyRow = [&scene](const Owner* owner) {
            return Row{{scene.survey->labelOf(*owner)}, {}, owner->reference(), {*owner}};
        };
        constexpr std::size_t fewHealthy = 5;
        sections = {storiesOf(listing, Text::tr("Short of pods"), outline.stuck),
                    storiesOf(listing, Text::tr("On their way"), outline.onTheirWay),
                    withPods(listing,
                             sectionOf<const Owner*>(listing, Text::tr("Healthy"), outline.healthy, healthyRow,
                                                     [](const Owner* owner) { return Target{*owner}; }),
                             outline.stuck.empty() || outline.healthy.size() <= fewHealthy)};
    }
    const auto nodeTarget = [](const Node* node) { return Target{.node = node->name}; };
    sections.push_back(sectionOf<const Node*>(
        listing, Text::tr("Nodes"), outline.nodes,
        [nodeTarget](const Node* node) {
            return Row{{node->name}, {}, node->name, nodeTarget(node)};
        },
        nodeTarget));
    sections.push_back(sectionOf<const Pod*>(
        listing, Text::tr("Pods"), outline.pods, [&scene](const Pod* pod) { return podRow(scene, *pod, true); },
        podTarget));
    sections.push_back(sectionOf<const Pod*>(
        listing, Text::tr("Bypassed the scheduler"), outline.bypassed,
        [podTarget](const Pod* pod) {
            return Row{{pod->key(), {}, pod->nodeName}, {}, bypassReason(*pod), podTarget(pod)};
        },
        podTarget));
    sections.back().isOpenAtFirst = listing->isInQueueOrder;
    std::erase_if(sections, [](const QueueSection& section) { return section.rows.count == 0; });
    return sections;
}

} // namespace schedscope::views
