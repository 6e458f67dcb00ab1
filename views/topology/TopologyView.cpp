#include "topology/TopologyView.h"

#include "common/BarChart.h"
#include "common/Marks.h"
#include "common/QtText.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

namespace schedscope::views {

TopologyView::TopologyView(Session& session)
    : Page(session), constraints_(new QComboBox), caption_(newPlainLabel()), chart_(new BarChart) {
    constraints_->setAccessibleName(tr("Spread constraint"));
    constraints_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    chart_->setAccessibleName(tr("Matching pods in each domain"));
    auto* layout = new QVBoxLayout;
    layout->addWidget(constraints_);
    layout->addWidget(caption_);
    layout->addWidget(chart_, 1);
    setContent(layout);

    followStory([this](const Story& story) { tell(story); });
    connect(constraints_, &QComboBox::currentIndexChanged, this, [this] {
        if (const SpreadTable* table = chosenTable()) {
            draw(*table);
        }
    });
    connect(chart_, &BarChart::rowClicked, this, [this](int row) {
        if (const SpreadTable* table = chosenTable(); table != nullptr && row < std::ssize(table->rows)) {
            this->session().selectNode(table->rows[row].someNode);
        }
    });
}

const SpreadTable* TopologyView::chosenTable() const {
    const StoryPtr& story = session().story();
    const int chosen = constraints_->currentIndex();
    return story && chosen >= 0 && chosen < std::ssize(story->spreads) ? &story->spreads[chosen] : nullptr;
}

void TopologyView::tell(const Story& story) {
    constraints_->clear();
    for (const SpreadTable& table : story.spreads) {
        constraints_->addItem(titleOf(table));
    }
    if (story.spreads.empty()) {
        showNotice(tr("No topology spread constraint applies to %1.").arg(toQt(story.trace->pod.key())));
    }
}

QString TopologyView::titleOf(const SpreadTable& table) {
    const SpreadConstraint& constraint = table.constraint;
    const QString title = QString("%1, maxSkew %2, %3")
                              .arg(toQt(constraint.topologyKey), toQt(constraint.maxSkew),
                                   constraint.required ? "DoNotSchedule" : "ScheduleAnyway");
    return table.isDefault ? tr("%1 (a default)").arg(title) : title;
}

QString TopologyView::captionOf(const SpreadTable& table) {
    const SpreadConstraint& constraint = table.constraint;
    if (table.rows.empty()) {
        return tr("No node has the label %1.").arg(toQt(constraint.topologyKey));
    }
    const QString counted = tr("Counts the pods that match %1.").arg(toQt(constraint.selector.str()));
    const QString minimum =
        table.hasTooFewDomains
            ? tr("With fewer domains than minDomains (%1), the minimum is taken as 0.").arg(constraint.minDomains)
            : tr("The emptiest domain has %1.").arg(table.minimum);
    const QString rule = constraint.required ? tr("With this pod, a domain may hold at most %1.").arg(table.limit())
                                             : tr("Fuller domains only score lower.");
    return QStringList{counted, minimum, rule}.join(' ');
}

void TopologyView::draw(const SpreadTable& table) {
    using Verdict = SpreadTable::Standing;
    const bool isHard = table.constraint.required;
    const std::vector<double> zeros(table.rows.size());
    BarChart::Data data{.unit = tr("matching pods"),
                        .limit = BarChart::Limit{tr("maxSkew limit"), static_cast<double>(table.limit())}};
    // In the order of SpreadTable::Standing.
    data.series = {{tr("within the limit"), seriesColour(0), zeros},
                   {isHard ? tr("refused") : tr("over the limit"), colourOf(Standing::Unschedulable), zeros},
                   {tr("ignored"), colourOf(Standing::NotJudged), zeros},
                   {tr("this pod"), colourOf(Standing::Best), zeros}};
    for (const SpreadTable::Row& row : table.rows) {
        const qsizetype position = data.rows.size();
        BarChart::Series& series = data.series[static_cast<std::size_t>(row.standing)];
        series.values[position] = static_cast<double>(row.pods);
        data.series.back().values[position] = row.holdsSelectedNode ? 1 : 0;
        data.rows.push_back(row.standing == Verdict::Allowed ? toQt(row.domain)
                                                             : QString("%1 (%2)").arg(toQt(row.domain), series.name));
    }
    chart_->setData(std::move(data));
    caption_->setText(captionOf(table));
}

} // namespace schedscope::views
