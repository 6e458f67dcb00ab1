#include "topology/TopologyView.h"

#include "common/QtText.h"
#include "look/Marks.h"

namespace schedscope::views {

namespace {

constexpr std::size_t mostUnmerged = 24;
/// In the order of DomainTable::Standing.
constexpr std::array marks = {Standing::Fits, Standing::Unschedulable, Standing::NotJudged};

Text nameOf(DomainTable::Standing standing) {
    return std::array{Text::tr("allowed"), Text::tr("refused"),
                      Text::tr("ignored")}[static_cast<std::size_t>(standing)];
}

Row rowOf(const DomainTable::Row& row) {
    return {.cells = {row.domain, row.holdsSelectedNode ? Text::join({row.pods, 1}, " + ") : row.pods,
                      row.holdsSelectedNode ? Text::tr("lands here") : nameOf(row.standing), row.reason,
                      Text::join(textsOf(row.examples, [](const Pod* pod) { return ShortNames::of(*pod); }), ", ")},
            .mark = row.holdsSelectedNode ? Standing::Best : marks[static_cast<std::size_t>(row.standing)],
            .target = {.node = row.someNode}};
}

} // namespace

TopologyView::TopologyView(Session& session)
    : Page(session), rules_(newCombo("rules", tr("Constraint or term"))),
      merges_(new QCheckBox(tr("Merge equal domains"))), caption_(newPanel(tr("The rule"))),
      chart_(new BarChart(tr("Matching pods in each domain"))),
      list_(new RowView(session, tr("Domains"), {tr("Domain"), tr("Pods"), tr("Verdict"), tr("Reason"), tr("Such as")},
                        3)),
      figures_(newStack(chart_, 3, list_, 2)) {
    merges_->setObjectName("merge");
    caption_->fitToText();
    auto* layout = new QVBoxLayout;
    layout->addWidget(caption_);
    layout->addLayout(newRow({rules_, merges_}));
    layout->addWidget(figures_, 1000);
    layout->addStretch(1);
    setContent(layout);

    follow(session.cycle);
    follow(session.scenes);
    connect(rules_, &QComboBox::activated, this, &TopologyView::chooseTable);
    connect(merges_, &QCheckBox::clicked, this, &TopologyView::draw);
    connect(list_, &RowView::chosen, this, [&session](const Row& row) { session.selection.select(row.target); });
    connect(chart_, &BarChart::rowClicked, this, [this, &session](int row) {
        if (chosenTable() != nullptr && row < std::ssize(shownRows())) {
            session.selection.selectNode(shownRows()[row].someNode);
        }
    });
}

void TopologyView::present() {
    if (!storyOrNotice()) {
        return;
    }
    jobs().start({}, [this, story = session().cycle.story(), scene = session().scenes.current()](const Progress&) {
        return [this,
                tables = std::make_shared<const std::vector<DomainTable>>(
                    DomainTable::allOf(*story->decision, *scene->workspace.cluster)),
                story, scene] {
            // The tables point into these two.
            story_ = story;
            scene_ = scene;
            offerTables(tables);
        };
    });
}

void TopologyView::offerTables(Tables tables) {
    const bool isSamePod = std::exchange(pod_, session().selection.pod()) == session().selection.pod();
    const QString chosen = rules_->currentText();
    tables_ = std::move(tables);
    rules_->clear();
    std::ranges::for_each(*tables_, [this](const DomainTable& table) { rules_->addItem(toQt(table.title)); });
    const int again = isSamePod ? rules_->findText(chosen) : -1;
    rules_->setCurrentIndex(std::max(0, again));
    again < 0 ? chooseTable() : draw();
}

const DomainTable* TopologyView::chosenTable() const {
    return rules_->currentIndex() < 0 ? nullptr : &(*tables_)[rules_->currentIndex()];
}

const std::vector<DomainTable::Row>& TopologyView::shownRows() const {
    return merges_->isChecked() ? chosenTable()->merged : chosenTable()->rows;
}

void TopologyView::chooseTable() {
    merges_->setChecked(chosenTable() != nullptr && chosenTable()->rows.size() > mostUnmerged);
    draw();
}

void TopologyView::draw() {
    const DomainTable* table = chosenTable();
    const bool hasRules = std::ranges::any_of(*tables_, &DomainTable::isRule);
    const bool hasFigures =
        table != nullptr && (table->isRule || std::ranges::any_of(table->rows, &DomainTable::Row::pods));
    rules_->setVisible(table != nullptr);
    merges_->setVisible(hasFigures);
    figures_->setVisible(hasFigures);
    caption_->write({}, [&] {
        if (!hasRules) {
            caption_->line().add(
                Text::tr("No spread constraint or pod affinity applies to %1.", story_->decision->pod.key()),
                Type::Strong);
        }
        if (hasFigures) {
            caption_->line().add(table->caption);
        } else {
            caption_->line().faint(Text::tr("None of its pods runs yet."));
        }
    });
    if (!hasFigures) {
        return;
    }
    list_->setRows({shownRows().size(), [tables = tables_, story = story_,
                                         &rows = shownRows()](std::size_t index) { return rowOf(rows[index]); }},
                   session().scenes.current()->isRefresh);
    drawChart(*table);
}

void TopologyView::drawChart(const DomainTable& table) {
    const std::vector<DomainTable::Row>& rows = shownRows();
    const std::vector<double> zeros(rows.size());
    BarChart::Data data{.rowCount = static_cast<int>(rows.size()),
                        .nameOf = [tables = tables_, scene = scene_,
                                   &rows](int row) { return toQt(scene->names.in(rows[row].domain.str(translated))); },
                        .unit = tr("matching pods")};
    data.series = {{toQt(nameOf(DomainTable::Standing::Allowed)), seriesColour(0), zeros},
                   {toQt(nameOf(DomainTable::Standing::Refused)), colourOf(Standing::Unschedulable), zeros},
                   {toQt(nameOf(DomainTable::Standing::Ignored)), colourOf(Standing::NotJudged), zeros},
                   {tr("this pod"), colourOf(Standing::Best), zeros}};
    for (std::size_t row = 0; row < rows.size(); ++row) {
        data.series[static_cast<std::size_t>(rows[row].standing)].values[row] = static_cast<double>(rows[row].pods);
        data.series.back().values[row] = rows[row].holdsSelectedNode ? 1 : 0;
    }
    std::erase_if(data.series, [&](const BarChart::Series& series) { return series.values == zeros; });
    if (table.minimum && table.isRule) {
        data.lines.push_back({tr("minimum"), static_cast<double>(*table.minimum), Qt::DotLine});
    }
    if (table.limit) {
        data.lines.push_back({tr("maxSkew limit"), static_cast<double>(*table.limit), Qt::DashLine});
    }
    chart_->setData(std::move(data));
}

} // namespace schedscope::views
