#include "details/DetailsView.h"

#include "common/Marks.h"
#include "common/RoomBar.h"
#include "diagnosis/RuleExcerpts.h"
#include "model/Names.h"

#include <QResizeEvent>

namespace schedscope::views {

namespace {

using Style = TextPanel::Style;

/// Without a selected node: where the pod goes, or else its nearest miss.
std::optional<NodeIndex> nodeToShow(const Story& story, const Symbol& selected) {
    if (const auto node = story.decision->cluster->nodes().find(selected)) {
        return node;
    }
    if (const auto node = story.decision->selectedNode()) {
        return node;
    }
    return story.nearestFirst.empty() ? std::nullopt : std::optional(story.nearestFirst.front());
}

} // namespace

DetailsView::DetailsView(Session& session) : Page(session), panel_(new TextPanel(session, tr("Details"))) {
    setContent(panel_);
    follow(session.cycle);
}

void DetailsView::resizeEvent(QResizeEvent* event) {
    if (event->size().width() != event->oldSize().width()) {
        invalidate();
    }
}

void DetailsView::present() {
    story_ = storyOrNotice();
}

void DetailsView::presentWithoutVerdicts() {
    story_ = nullptr;
    if (const StoryPtr story = storyOrNotice()) {
        const Pod& pod = story->decision->pod;
        const Document fields =
            Document().with({"labels"}, pod.document["metadata"]["labels"]).with({"spec"}, pod.document["spec"]);
        panel_->write(pod.key(), [&] { addExcerpts(std::array{Excerpt::of(pod.key(), fields, {})}); });
    }
}

void DetailsView::showSelection() {
    if (!story_) {
        return;
    }
    const Decision& decision = *story_->decision;
    const auto node = nodeToShow(*story_, session().selection.node());
    if (!node) {
        showNotice(tr("No node was judged."));
        return;
    }
    const Standing standing = story_->standings[*node];
    const Symbol& name = decision.nameOf(*node);
    panel_->write(name.str(), [&] {
        panel_->line().mark(standing).add(name, Style::Title).add("  ").link("YAML", [this, name] {
            Q_EMIT session().notifier.objectWanted(Kind::Node, {{}, name});
        });
        panel_->line().add(Text::join({decision.pod.key(), meaningOf(standing)}, ": "), Style::Faint);
        addFilters(decision, *node);
        addScores(decision, *node);
        addNode(decision, *node);
    });
}

void DetailsView::addFilters(const Decision& decision, NodeIndex node) {
    std::vector<Text> passed;
    std::vector<std::size_t> failed;
    for (std::size_t filter = 0; filter < decision.filters.size(); ++filter) {
        const FilterRun& run = decision.filters[filter];
        if (run.verdicts[node].passed()) {
            passed.emplace_back(run.name);
        } else {
            failed.insert(run.name == session().selection.plugin() ? failed.begin() : failed.end(), filter);
        }
    }
    std::ranges::for_each(failed, [&](std::size_t filter) { addRefusal(decision, node, filter); });
    if (!passed.empty()) {
        panel_->line(0, 12).mark(Standing::Fits).add(Text::tr("Passed"), Style::Strong);
        panel_->line().add(Text::join(passed, ", "), Style::Faint);
    }
}

void DetailsView::addRefusal(const Decision& decision, NodeIndex node, std::size_t filter) {
    const Rejection rejection = decision.rejection(node, filter);
    panel_->line(0, 12).mark(markOf(rejection.code)).add(rejection.plugin, Style::Strong);
    panel_->line().add(rejection.finding.detail);
    panel_->line().add(Text::join(textsOf(rejection.reasons), ", "), Style::Faint);
    for (const Shortage& shortage : rejection.finding.shortages) {
        const Room room = Room::of(decision, node, shortage.resource);
        addRoomBar(*panel_, room);
        addHolders(*panel_, room);
    }
    const RuleExcerpts sides = RuleExcerpts::of(decision, node, filter);
    if (panel_->textWidth() > 64 * fontMetrics().averageCharWidth()) {
        panel_->table(1, {55, 45}, [&](int, int column) { addExcerpts(column == 0 ? sides.demands : sides.supplies); });
    } else {
        addExcerpts(sides.demands);
        addExcerpts(sides.supplies);
    }
}

void DetailsView::addExcerpts(std::span<const Excerpt> excerpts) {
    for (const Excerpt& excerpt : excerpts) {
        panel_->line(0, 8).add(excerpt.lines.empty() ? Text::tr("%1 has none.", excerpt.title)
                                                     : Text::tr("%1 has:", excerpt.title),
                               Style::Faint);
        for (const auto& [text, isMarked] : excerpt.lines) {
            // Spaces that cannot break keep the indent with its line.
            QString line = QString::fromStdString(text);
            const auto indent = static_cast<qsizetype>(std::min(text.size(), text.find_first_not_of("- ")));
            line.replace(0, indent, line.left(indent).replace(' ', QChar::Nbsp).replace('-', QChar(0x2011)));
            panel_->line(0, 0).add(line.toStdString(), isMarked ? Style::MarkedCode : Style::Code);
        }
    }
}

void DetailsView::addScores(const Decision& decision, NodeIndex node) {
    if (decision.scores.empty() || !decision.isFeasible(node)) {
        return;
    }
    panel_->heading(Text::tr("Score: %1", decision.totals[node]));
    for (const ScoreRun& run : decision.scores) {
        panel_->line().add(run.name).line(1, 0).add(Text::tr("raw %1, normalized %2 × weight %3 = %4", run.raw[node],
                                                             run.normalized[node], run.weight, run.weighted(node)),
                                                    Style::Faint);
    }
}

void DetailsView::addNode(const Decision& decision, NodeIndex node) {
    const Cluster& cluster = *decision.cluster;
    const Node& object = cluster.nodes()[node];
    panel_->heading(Text::tr("Requested"));
    for (const auto& [resource, quantity] : object.allocatable) {
        const Room room = Room::of(decision, node, resource);
        // What it lacks has its bar above.
        if ((resource == names::cpu || resource == names::memory) && room.taken + room.asked <= room.allocatable) {
            addRoomBar(*panel_, room);
        } else if (const std::int64_t allocatable = object.allocatable.amount(resource); allocatable > 0) {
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
        panel_->line().add(resident.pod->key());
    }
}

} // namespace schedscope::views
