#include "details/DetailsView.h"

#include "common/RoomBar.h"
#include "common/YamlText.h"
#include "diagnosis/RuleExcerpts.h"
#include "look/Marks.h"

#include <QResizeEvent>

namespace schedscope::views {

namespace {

/// Where the pod goes, or else its nearest miss.
std::optional<NodeIndex> nodeToShow(const Story& story) {
    if (const auto node = story.decision->selectedNode()) {
        return node;
    }
    return story.nearestFirst.empty() ? std::nullopt : std::optional(story.nearestFirst.front());
}

} // namespace

DetailsView::DetailsView(Session& session) : Page(session), panel_(newPanel(tr("Details"))) {
    panel_->document()->setDocumentMargin(gap(4));
    setContent(panel_);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    follow(session.cycle);
    follow(session.scenes);
}

void DetailsView::resizeEvent(QResizeEvent* event) {
    if (event->size().width() != event->oldSize().width()) {
        invalidate();
    }
}

void DetailsView::present() {
    scene_ = session().scenes.current();
    story_ = session().cycle.story();
    showContent();
}

void DetailsView::showSelection() {
    const Cluster& cluster = story_ ? *story_->decision->cluster : *scene_->workspace.cluster;
    auto node = cluster.nodes().find(session().selection.node());
    node = !node && story_ ? nodeToShow(*story_) : node;
    const Symbol name = node ? cluster.nodes()[*node].name : Symbol();
    panel_->write(name.str(), [&] {
        panel_->columns({0, 0}, [&](int column) {
            column == 0 ? panel_->add(node ? Text(name) : Text::tr("Choose a node."), Type::Title)
                        : panel_->unbroken(Qt::AlignRight)
                              .link(
                                  Text::tr("Close"), [this] { Q_EMIT closed(); }, Type::Body, Tone::Faint);
        });
        if (!node) {
            return;
        }
        panel_->line().link("YAML", [this, name] { Q_EMIT session().notifier.objectWanted(Kind::Node, {{}, name}); });
        if (story_) {
            addVerdict(*story_, *node);
        }
        addNode(cluster, *node);
    });
}

void DetailsView::addVerdict(const Story& story, NodeIndex node) {
    const Decision& decision = *story.decision;
    panel_->line(0, 3)
        .add(decision.pod.key(), Type::Small)
        .badge(meaningOf(story.standings[node]), toneOf(story.standings[node]));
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
    if (!passed.empty() && panel_->fold("passed", Text::tr("Filters passed (%1)", passed.size()))) {
        panel_->line().faint(Text::join(passed, ", "));
    }
    addScores(decision, node);
}

void DetailsView::addRefusal(const Decision& decision, NodeIndex node, std::size_t filter) {
    const Rejection rejection = decision.rejection(node, filter);
    panel_->line(0, 4).mark(markOf(rejection.code)).add(rejection.plugin, Type::Strong);
    panel_->line().add(rejection.finding.detail);
    panel_->line().faint(Text::join(textsOf(rejection.reasons), ", "), Type::Small);
    for (const Shortage& shortage : rejection.finding.shortages) {
        const Room room = Room::of(decision, node, shortage.resource);
        addRoomBar(*panel_, room);
        addHolders(*panel_, room);
    }
    if (const RuleExcerpts sides = RuleExcerpts::of(decision, node, filter);
        !sides.demands.empty() &&
        panel_->fold(std::string(rejection.plugin), Text::tr("The fields"), rejection.finding.shortages.empty())) {
        addExcerpts(sides.demands);
        addExcerpts(sides.supplies);
    }
}

void DetailsView::addExcerpts(std::span<const Excerpt> excerpts) {
    for (const Excerpt& excerpt : excerpts) {
        panel_->line(0, 2).faint(excerpt.lines.empty() ? Text::tr("%1 has none.", excerpt.title)
                                                       : Text::tr("%1 has:", excerpt.title),
                                 Type::Small);
        for (const auto& [text, isMarked] : excerpt.lines) {
            const QString line = QString::fromStdString(text);
            const qsizetype key = keyLengthOf(line);
            panel_->line(0, 0).unbroken();
            for (const auto& [part, tone] : {std::pair(line.left(key), Tone::Accent), {line.mid(key), Tone::Plain}}) {
                isMarked ? panel_->marked(part.toStdString(), Type::Code, tone)
                         : panel_->add(part.toStdString(), Type::Code, tone);
            }
        }
    }
}

void DetailsView::addScores(const Decision& decision, NodeIndex node) {
    if (decision.scores.empty() || !decision.isFeasible(node) ||
        !panel_->fold("scores", Text::tr("Score: %1", decision.totals[node]))) {
        return;
    }
    for (const ScoreRun& run : decision.scores) {
        panel_->line().add(run.name).line(1, 0).faint(Text::tr("raw %1, normalized %2 × weight %3 = %4", run.raw[node],
                                                               run.normalized[node], run.weight, run.weighted(node)),
                                                      Type::Small);
    }
}

void DetailsView::addRequests(const Cluster& cluster, NodeIndex node) {
    const ResourceList& allocatable = cluster.nodes()[node].allocatable;
    for (const auto& [resource, quantity] : allocatable) {
        const std::int64_t whole = allocatable.amount(resource);
        const std::int64_t taken = cluster.occupancy().requested(resource)[node];
        if (whole > 0) {
            panel_->columns({60, 40}, [&, &name = resource](int column) {
                column == 0
                    ? panel_->add(Text::tr("%1: %2 of %3", name, formatAmount(name, taken), formatAmount(name, whole)),
                                  Type::Small)
                    : panel_->bar(static_cast<double>(taken) / static_cast<double>(whole), Tone::Accent,
                                  washOf(Tone::Plain));
            });
        }
    }
}

void DetailsView::addList(const std::string& key, const Text& title, const std::vector<Text>& items, Type type) {
    constexpr std::size_t mostOpenAtFirst = 6;
    if (!items.empty() &&
        panel_->fold(key, Text::tr("%1 (%2)", title, items.size()), items.size() <= mostOpenAtFirst)) {
        std::ranges::for_each(items, [&](const Text& item) { panel_->line().unbroken().add(item, type); });
    }
}

void DetailsView::addNode(const Cluster& cluster, NodeIndex node) {
    const Node& object = cluster.nodes()[node];
    if (panel_->fold("requested", Text::tr("Requested"), true)) {
        addRequests(cluster, node);
    }
    std::vector<Text> labels;
    std::ranges::transform(object.labels, std::back_inserter(labels),
                           [](const SymbolPair& label) { return label.first.str() + '=' + label.second.str(); });
    addList("taints", Text::tr("Taints"), textsOf(object.taints, &Taint::str), Type::Code);
    addList("labels", Text::tr("Labels"), labels, Type::Code);
    addList("pods", Text::tr("Pods"),
            textsOf(cluster.occupancy().residents(node), [](const Resident& each) { return each.pod->key(); }),
            Type::Small);
}

} // namespace schedscope::views
