#include "queue/QueueView.h"

#include "common/Marks.h"
#include "diagnosis/Summary.h"
#include "simulation/Judge.h"

#include <QAction>
#include <QBoxLayout>

namespace schedscope::views {

namespace {

enum Column : std::uint8_t { Name, Position, Gist };

Row podRow(const Overview& overview, std::size_t position) {
    const OverviewRow& row = overview.rows[position];
    return {{row.pod->key(), position + 1, Text::join({row.isUncertain ? "?" : "", shortVerdictOf(row)}, " ")},
            markOf(row.outcome),
            Text::join({row.pod->key(), Text::join({nameOf(row.outcome), row.headline}, ": ")}, "\n"),
            row.pod->id()};
}

/// `outline` is held only to keep `section` alive.
Rows rowsOf(const ScenePtr& scene, const std::shared_ptr<const QueueOutline>& outline,
            const QueueOutline::Section& section) {
    const auto entryRow = [scene, outline, &section](std::size_t index) {
        const QueueOutline::Entry& entry = section.entries[index];
        Row row = podRow(scene->overview, entry.front());
        if (entry.size() > 1) {
            const Owner& owner = *scene->overview.groups.rows()[scene->overview.rows[entry.front()].group].owner;
            row.cells[Name] = Text::join({owner.ns.str() + '/' + owner.name.str(), entry.size()}, " ×");
        }
        return row;
    };
    const auto replicas = [scene, &section](std::size_t index) {
        const QueueOutline::Entry& entry = section.entries[index];
        return entry.size() == 1 ? Rows() : Rows{entry.size(), [scene, &entry](std::size_t each) {
                                                     return podRow(scene->overview, entry[each]);
                                                 }};
    };
    return {section.entries.size(), entryRow, replicas};
}

Rows rowsOf(const ScenePtr& scene, const std::shared_ptr<const QueueOutline>& outline) {
    const auto heading = [outline](std::size_t index) {
        const bool isBypassed = index == outline->sections.size();
        return Row{.cells = {Text::tr("%1 (%2)",
                                      isBypassed ? Text::tr("Bypassed the scheduler") : outline->sections[index].title,
                                      isBypassed ? outline->bypassed.size() : outline->sections[index].podCount)},
                   .style = Row::Style::Strong};
    };
    const auto bypassedRow = [outline](std::size_t index) {
        const Pod& pod = *outline->bypassed[index];
        return Row{{pod.key(), {}, pod.nodeName}, Standing::Fits, bypassReason(pod), pod.id()};
    };
    const auto children = [=](std::size_t index) {
        return index < outline->sections.size() ? rowsOf(scene, outline, outline->sections[index])
                                                : Rows{outline->bypassed.size(), bypassedRow};
    };
    return {outline->sections.size() + (outline->bypassed.empty() ? 0 : 1), heading, children};
}

} // namespace

QueueView::QueueView(Session& session)
    : Page(session), search_(new QLineEdit), list_(new RowView(tr("Queue"), {tr("Pod"), "#", tr("Verdict")})),
      place_(new TextPanel(session, tr("Its place in the queue"))) {
    search_->setPlaceholderText(tr("Search by name, label or plugin"));
    search_->setToolTip(tr("Enter goes to any pod or workload, such as deployment/web."));
    search_->setAccessibleName(tr("Search the queue"));
    search_->setClearButtonEnabled(true);
    list_->setDragEnabled(true);
    list_->setTextElideMode(Qt::ElideMiddle);
    place_->fitToText();
    addAction(tr("&Find a pod"), QKeySequence::Find, search_, qOverload<>(&QWidget::setFocus));

    auto* layout = new QVBoxLayout;
    layout->setContentsMargins({});
    layout->addWidget(search_);
    layout->addWidget(list_, 1);
    layout->addWidget(place_);
    setContent(layout);

    follow(session.scenes);
    connect(search_, &QLineEdit::textChanged, this, &QueueView::invalidate);
    connect(search_, &QLineEdit::returnPressed, this, [this, &session] {
        const std::string typed = search_->text().trimmed().toStdString();
        const auto& rows = scene_->overview.rows;
        const auto named = std::ranges::find_if(
            rows, [&](const OverviewRow& row) { return row.pod->name.view() == typed || row.pod->key() == typed; });
        if (named != rows.end()) {
            session.selection.selectPod(named->pod->id());
        } else if (const QModelIndex first = list_->indexOfPath({0, 0}); first.isValid()) {
            session.selection.selectPod(list_->rowAt(first).pod);
        } else if (!typed.empty()) {
            session.cycle.selectTarget({typed});
        }
    });
    connect(list_, &RowView::chosen, this, [this, &session](const Row& row) {
        highlighted_ = row.pod.second.empty() ? session.selection.pod() : row.pod;
        session.selection.selectPod(highlighted_);
    });
}

void QueueView::present() {
    const bool keepsPlace =
        std::exchange(scene_, session().scenes.current()) != session().scenes.current() && scene_->isRefresh;

    outline_ = std::make_shared<const QueueOutline>(
        QueueOutline::of(scene_->overview, scene_->bypassed, search_->text().toStdString()));
    list_->setRows(rowsOf(scene_, outline_), keepsPlace);
    list_->setRootIsDecorated(false);

    for (int section = 0; section < list_->model()->rowCount(); ++section) {
        list_->setFirstColumnSpanned(section, {}, true);
        list_->expand(list_->model()->index(section, 0));
    }
    highlighted_ = keepsPlace ? highlighted_ : SymbolPair();
    list_->setCurrentQuietly(indexOf(highlighted_), false);
    showContent();
}

QModelIndex QueueView::indexOf(const SymbolPair& pod) const {
    const OverviewRow* row = scene_->overview.rowOf(pod);
    for (std::size_t section = 0; row != nullptr && section < outline_->sections.size(); ++section) {
        const auto& entries = outline_->sections[section].entries;
        for (std::size_t entry = 0; entry < entries.size(); ++entry) {
            if (const auto found = std::ranges::find(entries[entry], row - scene_->overview.rows.data());
                found != entries[entry].end()) {
                const auto replica = static_cast<std::size_t>(found - entries[entry].begin());
                return replica == 0 ? list_->indexOfPath({section, entry})
                                    : list_->indexOfPath({section, entry, replica});
            }
        }
    }
    const auto found = std::ranges::find(outline_->bypassed, pod, &Pod::id);
    return found == outline_->bypassed.end()
               ? QModelIndex()
               : list_->indexOfPath(
                     {outline_->sections.size(), static_cast<std::size_t>(found - outline_->bypassed.begin())});
}

void QueueView::showSelection() {
    const SymbolPair& pod = session().selection.pod();
    if (std::exchange(highlighted_, pod) != pod) {
        list_->setCurrentQuietly(indexOf(pod));
    }
    const Overview& overview = scene_->overview;
    place_->write({}, [&] {
        if (const OverviewRow* row = overview.rowOf(pod)) {
            place_->add(describePlace(overview, row - overview.rows.data(),
                                      scene_->workspace.scheduler->configuration().profiles.front().queueSort().name),
                        TextPanel::Style::Faint);
        } else if (overview.rows.empty()) {
            place_->add(Text::tr("The queue is empty. To judge a running pod, type its name above and press Enter."));
        }
    });
}

} // namespace schedscope::views
