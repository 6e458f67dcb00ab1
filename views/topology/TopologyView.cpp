#include "topology/TopologyView.h"

#include "common/Marks.h"
#include "common/QtText.h"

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
                      row.holdsSelectedNode ? Text::tr("lands here") : nameOf(row.standing), row.reason},
            .mark = row.holdsSelectedNode ? Standing::Best : marks[static_cast<std::size_t>(row.standing)],
            .node = row.someNode};
}

} // namespace

TopologyView::TopologyView(Session& session)
    : Page(session), rules_(newCombo("rules", tr("Constraint or term"))),
      workloads_(newCombo("workloads", tr("Running workloads"))), owners_(new RowModel({{}}, this)),
      merges_(new QCheckBox(tr("Merge equal domains"))), caption_(newPlainLabel()),
      chart_(new BarChart(tr("Matching pods in each domain"))),
      list_(new RowView(tr("Domains"), {tr("Domain"), tr("Pods"), tr("Verdict"), tr("Reason")}, 3)),
      figures_(newStack(chart_, 3, list_, 2)) {
    merges_->setObjectName("merge");
    workloads_->setModel(owners_);
    workloads_->setPlaceholderText(tr("Go to a running workload"));
    auto* layout = new QVBoxLayout;
    layout->addWidget(rules_);
    layout->addWidget(caption_);
    layout->addWidget(figures_, 1000);
    layout->addStretch(1);
    layout->addLayout(newRow({merges_, workloads_}));
    setContent(layout);

    follow(session.cycle);
    follow(session.scenes);
    connect(rules_, &QComboBox::activated, this, &TopologyView::chooseTable);
    connect(merges_, &QCheckBox::clicked, this, &TopologyView::draw);
    connect(list_, &RowView::chosen, this, [&session](const Row& row) { session.selection.selectNode(row.node); });
    connect(chart_, &BarChart::rowClicked, this, [this, &session](int row) {
        if (chosenTable() != nullptr && row < std::ssize(shownRows())) {
            session.selection.selectNode(shownRows()[row].someNode);
        }
    });
    connect(workloads_, &QComboBox::activated, this, [this, &session](int row) {
        const SymbolPair& target = owners_->rowAt(owners_->index(row, 0)).pod;
        session.cycle.selectTarget({target.second.str(), target.first});
    });
}

void TopologyView::offerWorkloads() {
    owners_->setRows(
        {session().scenes.current()->workloads.size(), [scene = session().scenes.current()](std::size_t index) {
             const Owner& owner = scene->workloads[index];
             return Row{.cells = {Text::join({owner.ns, owner.str()}, "  ")}, .pod = {owner.ns, Symbol(owner.str())}};
         }});
    workloads_->setCurrentIndex(-1);
    workloads_->setEnabled(workloads_->count() > 0);
}

void TopologyView::present() {
    showContent();
    if (!workloads_->view()->isVisible()) {
        offerWorkloads();
    }
    jobs().start({}, [this, story = session().cycle.story(), scene = session().scenes.current()](const Progress&) {
        return [this, tables = std::make_shared<const std::vector<DomainTable>>(
                          story ? DomainTable::allOf(*story->decision, *scene->workspace.cluster)
                                : std::vector<DomainTable>())] { offerTables(tables); };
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
    for (QWidget* widget : std::initializer_list<QWidget*>{rules_, figures_, merges_}) {
        widget->setVisible(table != nullptr);
    }
    if (table == nullptr) {
        caption_->setText(session().cycle.story() ? tr("No spread constraint or pod affinity applies to %1.")
                                                        .arg(toQt(session().cycle.story()->decision->pod.key()))
                                                  : tr("No pod is selected."));
        return;
    }
    caption_->setText(toQt(table->caption));
    list_->setRows(
        {shownRows().size(), [tables = tables_, &rows = shownRows()](std::size_t index) { return rowOf(rows[index]); }},
        session().scenes.current()->isRefresh);
    drawChart(*table);
}

void TopologyView::drawChart(const DomainTable& table) {
    const std::vector<DomainTable::Row>& rows = shownRows();
    const std::vector<double> zeros(rows.size());
    BarChart::Data data{.rowCount = static_cast<int>(rows.size()),
                        .nameOf = [tables = tables_, &rows](int row) { return toQt(rows[row].domain); },
                        .unit = tr("matching pods")};
    data.series = {{toQt(nameOf(DomainTable::Standing::Allowed)), seriesColour(0), zeros},
                   {toQt(nameOf(DomainTable::Standing::Refused)), colourOf(Standing::Unschedulable), zeros},
                   {toQt(nameOf(DomainTable::Standing::Ignored)), colourOf(Standing::NotJudged), zeros},
                   {tr("this pod"), colourOf(Standing::Best), zeros}};
    for (std::size_t row = 0; row < rows.size(); ++row) {
        data.series[static_cast<std::size_t>(rows[row].standing)].values[row] = static_cast<double>(rows[row].pods);
        data.series.back().values[row] = rows[row].holdsSelectedNode ? 1 : 0;
    }
    if (table.minimum) {
        data.lines.push_back({tr("minimum"), static_cast<double>(*table.minimum), Qt::DotLine});
    }
    if (table.limit) {
        data.lines.push_back({tr("maxSkew limit"), static_cast<double>(*table.limit), Qt::DashLine});
    }
    chart_->setData(std::move(data));
}

} // namespace schedscope::views
