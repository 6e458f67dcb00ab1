#include "details/DetailsView.h"

#include "common/Marks.h"
#include "common/TextPanel.h"

namespace schedscope::views {
namespace {

using Style = TextPanel::Style;

/// Without a selected node: where the pod goes, or else its nearest miss.
std::optional<NodeIndex> nodeToShow(const Story& story, const Symbol& selected) {
    if (const auto node = story.trace->cluster->nodes().find(selected)) {
        return node;
    }
    if (const auto node = story.trace->selectedNode()) {
        return node;
    }
    return story.diagnosis ? std::optional(story.diagnosis->closest()) : std::nullopt;
}

} // namespace

DetailsView::DetailsView(Session& session) : Page(session), panel_(new TextPanel) {
    panel_->setAccessibleName(tr("Details"));
    setContent(panel_);
    followStory([this](const Story& story) { tell(story); });
    connect(&session, &Session::selectionChanged, this, [this] {
        if (const StoryPtr& story = this->session().story()) {
            tell(*story);
        }
    });
}

void DetailsView::tell(const Story& story) {
    const Trace& trace = *story.trace;
    const auto node = nodeToShow(story, session().selectedNode());
    if (!node) {
        showNotice(tr("No node was judged."));
        return;
    }
    showContent();
    const Standing standing = story.standings[*node];
    panel_->restart(trace.nameOf(*node).str());
    panel_->line().mark(standing).add(trace.nameOf(*node), Style::Title);
    panel_->line().add(Text::join({trace.pod.key(), meaningOf(standing).toStdString()}, ": "), Style::Faint);
    addFilters(trace, *node);
    addScores(trace, *node);
    addNode(*trace.cluster, *node);
}

void DetailsView::addFilters(const Trace& trace, NodeIndex node) {
    std::vector<Text> passed;
    for (std::size_t filter = 0; filter < trace.filters.size(); ++filter) {
        if (trace.filters[filter].verdicts[node].passed()) {
            passed.emplace_back(trace.filters[filter].name);
            continue;
        }
        const Rejection rejection = trace.rejection(node, filter);
        panel_->line(0, 12).mark(markOf(rejection.code)).add(rejection.plugin, Style::Strong);
        panel_->line(1).add(rejection.finding.detail);
        panel_->line(1).add(Text::join(textsOf(rejection.reasons), ", "), Style::Faint);
    }
    if (!passed.empty()) {
        panel_->line(0, 12).mark(Standing::Fits).add(Text::tr("Passed"), Style::Strong);
        panel_->line(1).add(Text::join(passed, ", "), Style::Faint);
    }
}

void DetailsView::addScores(const Trace& trace, NodeIndex node) {
    const auto found = std::ranges::find(trace.feasible, node);
    if (trace.scores.empty() || found == trace.feasible.end()) {
        return;
    }
    const auto position = static_cast<std::size_t>(found - trace.feasible.begin());
    panel_->heading(Text::tr("Score: %1", trace.totals[position]));
    for (const ScoreRun& run : trace.scores) {
        panel_->line().add(run.name).line(1, 0).add(Text::tr("raw %1, normalized %2 × weight %3 = %4",
                                                             run.raw[position], run.normalized[position], run.weight,
                                                             run.weighted(position)),
                                                    Style::Faint);
    }
}

void DetailsView::addNode(const Cluster& cluster, NodeIndex node) {
    const Node& object = cluster.nodes()[node];
    panel_->heading(Text::tr("Requested"));
    for (const auto& [resource, quantity] : object.allocatable) {
        if (const std::int64_t allocatable = object.allocatable.amount(resource); allocatable > 0) {
            panel_->line().add(Text::tr("%1: %2 of %3", resource,
                                        formatAmount(resource, cluster.occupancy().requested(resource)[node]),
                                        formatAmount(resource, allocatable)));
        }
    }
    if (!object.taints.empty()) {
        panel_->heading(Text::tr("Taints"));
    }
    for (const Taint& taint : object.taints) {
        panel_->line().add(taint.str());
    }
    panel_->heading(Text::tr("Labels"));
    for (const auto& [key, value] : object.labels) {
        panel_->line().add(key.str() + '=' + value.str());
    }
    panel_->heading(podsText(cluster.occupancy().residents(node).size()));
    for (const Resident& resident : cluster.occupancy().residents(node)) {
        panel_->line().link(resident.pod->key(), [this, name = resident.pod->id()] { session().selectPod(name); });
    }
}

} // namespace schedscope::views
