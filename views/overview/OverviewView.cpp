#include "overview/OverviewView.h"

#include "common/QtText.h"
#include "look/Marks.h"
#include "overview/PoolGrid.h"
#include "why/FixCards.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace schedscope::views {

namespace {

constexpr std::size_t mostLines = 8;
/// The list on the left has them all.
constexpr std::size_t mostPerCause = 3;
constexpr std::size_t mostFoldedLines = 40;

enum Column : std::uint8_t { Name, Ready, Age, Reason, FirstFix, Buttons };

std::string problemOf(const WorkloadStory& story) {
    return story.workload.reference() + story.cause.headline.str();
}

} // namespace

OverviewView::OverviewView(Session& session)
    : Page(session), panel_(newPanel(tr("Overview"))), grid_(new PoolGrid(session)) {
    panel_->fitToText();
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins(gap(5), gap(4), gap(5), gap(4));
    layout->addWidget(panel_);
    layout->addWidget(grid_);
    layout->addStretch();
    auto* scroller = new QScrollArea;
    scroller->setWidget(column);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setContent(scroller);

    follow(session.scenes);
    connect(&searching_, &JobRunner::failed, &session.notifier, &Notifier::failed);
}

void OverviewView::present() {
    showContent();
    if (std::exchange(scene_, session().scenes.current()) != session().scenes.current()) {
        seekFixes();
        grid_->setScene(scene_);
    }
    const bool hasNodes = scene_->workspace.cluster->nodes().size() > 0;
    grid_->setVisible(hasNodes);
    panel_->write({}, [&] {
        if (!hasNodes && !scene_->live && scene_->dump->stored.empty() && scene_->survey->stories().empty()) {
            panel_->line()
                .add(Text::tr("An empty cluster"), Type::Title)
                .line()
                .faint(Text::tr("Build one in the what-if bar below:"));
            for (const char* edit :
                 {"add-node worker-1 worker-2", "create deployment web --image=nginx --replicas=3"}) {
                panel_->line(1, 2).link(
                    edit, [this, edit] { session().editor.addEdits({edit}); }, Type::Code);
            }
            return;
        }
        panel_->line().add(asLabel(scene_->survey->headline()), Type::Title).line().faint(scene_->survey->summary());
        addProblems();
        if (hasNodes) {
            panel_->heading(Text::tr("Room by pool")).add("   ");
            panel_->faint(Text::tr("Each tile is a node, filled by its scarcest resource."), Type::Small);
        }
    });
}

void OverviewView::seekFixes() {
    if (scene_->isRefresh && searching_.isBusy()) {
        return;
    }
    if (!scene_->isRefresh) {
        firstFixes_.clear();
    }
    searching_.start({}, [this, scene = scene_](const Progress& progress) {
        std::map<std::string, Advice> found;
        for (RootCause& root : RootCause::allOf(scene->survey->run(), scene->survey->stories(), [&] { progress(0); })) {
            found.emplace(problemOf(*root.stories.front()), std::move(root.advice));
        }
        return [this, found = std::move(found)] {
            firstFixes_ = found;
            invalidate();
        };
    });
}

void OverviewView::addProblems() {
    std::vector<Line> lines;
    auto groups = groupByRoot(scene_->survey->stories());
    // What only preempts is worth a line while nothing is worse.
    const bool isAnyStuck = !groups.empty() && !groups.front().front()->passesByItself();
    std::erase_if(groups, [&](const auto& group) {
        return isAnyStuck ? group.front()->passesByItself() && !group.front()->cause.awaitsNode
                          : group.front()->cause.code == CauseCode::Fits;
    });
    for (const auto& group : groups) {
        const std::size_t shown = group.size() > mostPerCause ? 1 : group.size();
        for (const WorkloadStory* story : std::span(group).first(shown)) {
            lines.push_back({story, story == group.front(), group.size() - shown});
        }
    }
    if (lines.empty()) {
        panel_->line(0, 2).link(Text::tr("Would it survive a drain or an outage?"),
                                [this] { Q_EMIT session().notifier.viewWanted("checks"); });
        return;
    }
    addTable(std::span(lines).first(std::min(mostLines, lines.size())));
    if (lines.size() > mostLines && panel_->fold("more", Text::tr("Other causes (%1)", lines.size() - mostLines))) {
        addTable(std::span(lines).subspan(mostLines, std::min(mostFoldedLines, lines.size() - mostLines)));
    }
}

void OverviewView::addTable(std::span<const Line> lines) {
    panel_->table(
        {Text::tr("Workload"), Text::tr("Ready"), Text::tr("For"), Text::tr("Cause"), Text::tr("First fix"), {}},
        static_cast<int>(lines.size()), {0, 0, 0, 0, 0, 0}, [&](int row, int column) { addCell(lines[row], column); });
}

void OverviewView::addCell(const Line& line, int column) {
    const WorkloadStory& story = *line.story;
    const auto advice = firstFixes_.find(problemOf(story));
    const bool hasAdvice = advice != firstFixes_.end();
    if (column == Name) {
        panel_->link(scene_->survey->labelOf(story.workload.owner), Target{story.workload.owner}, Type::Strong);
        panel_->line(0, 0).faint(
            line.unlisted > 0 ? Text::tr("and %1 more", line.unlisted) : Text(story.workload.owner.ns), Type::Small);
    } else if (column == Ready) {
        panel_->unbroken().add(Text::join({story.workload.ready, story.workload.desired}, "/"), Type::Strong,
                               toneOf(markOf(story)));
    } else if (column == Age) {
        panel_->unbroken().faint(story.age ? formatAge(*story.age) : "");
    } else if (column == Reason) {
        line.isFirst ? panel_->add(asLabel(story.cause.headline)) : panel_->faint(Text::tr("(the same cause)"));
        if (!story.doubts.empty()) {
            panel_->badge(Text::tr("uncertain"), Tone::Faint);
        }
    } else if (column == FirstFix && hasAdvice) {
        const bool isDesperate =
            advice->second.untried.empty() && advice->second.fixes.empty() && !advice->second.lastResorts.empty();
        panel_->add(isDesperate ? Text::tr("Only last resorts") : describeFirstFix(advice->second));
    } else if (column == FirstFix && line.isFirst && searching_.isBusy()) {
        panel_->faint(Text::tr("Looking for fixes…"));
    } else if (hasAdvice) {
        addFirstFixButtons(panel_->unbroken(Qt::AlignRight), session(), advice->second);
    }
}

} // namespace schedscope::views
