#include "timeline/BacklogChart.h"

#include "common/QtText.h"
#include "look/Marks.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <numeric>

namespace schedscope::views {

namespace {

using history::Backlog;

/// The rest share the last colour.
constexpr std::size_t mostColouredCauses = 5;

QColor causeColour(std::size_t rank) {
    return rank < mostColouredCauses ? seriesColour(rank) : lineColour();
}

Text sentenceOf(const Backlog::Mark& mark) {
    return mark.type == Backlog::Mark::Type::NodeCame   ? Text::tr("%1 came.", mark.name)
           : mark.type == Backlog::Mark::Type::NodeWent ? Text::tr("%1 went.", mark.name)
                                                        : Text::tr("%1 was preempted.", mark.name);
}

} // namespace

BacklogChart::BacklogChart() {
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::SizeHorCursor);
    setFixedHeight(gap(19));
    setAccessibleName(tr("Timeline"));
}

void BacklogChart::display(std::shared_ptr<const Backlog> backlog, std::vector<history::Gap> gaps) {
    backlog_ = std::move(backlog);
    gaps_ = std::move(gaps);
    causes_ = backlog_ ? backlog_->causes() : std::vector<CauseCode>();
    mostWaiting_ = 0;
    for (const Backlog::Sample& sample : backlog_ ? backlog_->samples() : std::span<const Backlog::Sample>()) {
        mostWaiting_ =
            std::max(mostWaiting_, std::transform_reduce(sample.waiting.begin(), sample.waiting.end(), std::size_t{0},
                                                         std::plus(), [](const auto& each) { return each.second; }));
    }
    update();
}

void BacklogChart::setMoment(std::optional<Time> moment) {
    moment_ = moment;
    update();
}

QRect BacklogChart::plot() const {
    return rect().adjusted(gap(1), gap(3), -gap(1), -gap(5));
}

int BacklogChart::xOf(Time moment) const {
    const std::int64_t length = std::max<std::int64_t>(1, (end() - begin()).count());
    return plot().left() +
           static_cast<int>((std::clamp(moment, begin(), end()) - begin()).count() * plot().width() / length);
}

Time BacklogChart::momentAt(double x) const {
    const double share = std::clamp((x - plot().left()) / plot().width(), 0.0, 1.0);
    return begin() + std::chrono::round<std::chrono::seconds>((end() - begin()) * share);
}

void BacklogChart::choose(Time moment) {
    setMoment(std::clamp(moment, begin(), end()));
    Q_EMIT momentChosen(moment_.value_or(end()));
}

QStringList BacklogChart::describe(Time moment) const {
    constexpr qsizetype mostLines = 12;
    if (!backlog_) {
        return {};
    }
    QStringList lines{toQt(formatTime(moment))};
    const auto after =
        std::ranges::upper_bound(backlog_->samples(), std::max(moment, begin()), {}, &Backlog::Sample::at);
    for (const auto& [code, count] : std::prev(after)->waiting) {
        lines << toQt(Text::join({nameOf(code), podsText(count)}, ": "));
    }
    for (const Backlog::Mark& mark : backlog_->marks()) {
        if (std::abs(xOf(mark.at) - xOf(moment)) <= gap(1) && lines.size() < mostLines) {
            lines << toQt(sentenceOf(mark));
        }
    }
    for (const history::Gap& each : gaps_) {
        if (each.from < moment && moment < each.until) {
            lines << toQt(Text::tr("Changes since %1 may be missing: %2", formatTime(each.from), each.reason));
        }
    }
    return lines;
}

bool BacklogChart::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || !backlog_) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), asMarkup(describe(momentAt(help->x())).join('\n')), this);
    return true;
}

void BacklogChart::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void BacklogChart::mouseMoveEvent(QMouseEvent* event) {
    if (backlog_ && event->buttons().testFlag(Qt::LeftButton)) {
        choose(momentAt(event->position().x()));
    }
}

void BacklogChart::keyPressEvent(QKeyEvent* event) {
    constexpr int stepsAcross = 100;
    if (!backlog_ || (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right)) {
        QWidget::keyPressEvent(event);
        return;
    }
    const auto step =
        std::chrono::seconds(1) +
        (event->modifiers().testFlag(Qt::ShiftModifier) ? std::chrono::seconds(0) : (end() - begin()) / stepsAcross);
    choose(moment_.value_or(end()) + (event->key() == Qt::Key_Left ? -step : step));
}

void BacklogChart::drawWaiting(QPainter& painter) const {
    const double perPod = plot().height() / static_cast<double>(std::max<std::size_t>(mostWaiting_, 1));
    const std::vector<Backlog::Sample>& samples = backlog_->samples();
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const int left = xOf(samples[index].at);
        const int right = index + 1 < samples.size() ? xOf(samples[index + 1].at) : left + 1;
        double top = plot().bottom() + 1;
        for (std::size_t rank = 0; rank < causes_.size(); ++rank) {
            if (const auto found = samples[index].waiting.find(causes_[rank]); found != samples[index].waiting.end()) {
                const double height = perPod * static_cast<double>(found->second);
                painter.fillRect(QRectF(left, top -= height, right - left, height), causeColour(rank));
            }
        }
    }
}

void BacklogChart::drawMarks(QPainter& painter) const {
    // Thousands of nodes may come at once.
    std::set<std::pair<int, Backlog::Mark::Type>> drawn;
    std::ranges::for_each(backlog_->marks(),
                          [&](const Backlog::Mark& mark) { drawn.emplace(xOf(mark.at), mark.type); });
    const double reach = gap(1);
    painter.setPen(Qt::NoPen);
    for (const auto& [x, type] : drawn) {
        const QPointF middle(x, reach + 1);
        const double tip = type == Backlog::Mark::Type::NodeCame ? -reach : reach;
        if (type == Backlog::Mark::Type::Preempted) {
            painter.setBrush(fillOf(Tone::Caution));
            painter.drawEllipse(middle, reach, reach);
        } else {
            painter.setBrush(fillOf(tip < 0 ? Tone::Good : Tone::Bad));
            painter.drawPolygon(
                QPolygonF({middle + QPointF(0, tip), middle + QPointF(-reach, -tip), middle + QPointF(reach, -tip)}));
        }
    }
}

void BacklogChart::drawLegend(QPainter& painter) const {
    QRect rest(plot().left(), plot().bottom() + 2, plot().width(), height() - plot().bottom() - 2);
    painter.setFont(fontOf(Type::Small));
    painter.setPen(inkOf(Tone::Faint));
    const auto write = [&](const QString& text, Qt::Alignment side) {
        QRect taken;
        painter.drawText(rest, static_cast<int>(side | Qt::AlignVCenter), text, &taken);
        side == Qt::AlignLeft ? rest.setLeft(taken.right() + gap(3)) : rest.setRight(taken.left() - gap(3));
    };
    write(tr("%1 in all").arg(toQt(formatAge(end() - begin()))), Qt::AlignRight);
    write(mostWaiting_ == 0 ? tr("No pod waited") : tr("Waiting, at most %1:").arg(mostWaiting_), Qt::AlignLeft);
    for (std::size_t rank = 0; rank < std::min(causes_.size(), mostColouredCauses); ++rank) {
        drawRounded(painter, QRectF(rest.left(), rest.center().y() - gap(1), gap(2), gap(2)), causeColour(rank), 2);
        rest.setLeft(rest.left() + gap(3));
        painter.setPen(inkOf(Tone::Faint));
        write(toQt(nameOf(causes_[rank])), Qt::AlignLeft);
    }
}

void BacklogChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(plot(), washOf(Tone::Plain));
    if (!backlog_) {
        return;
    }
    drawWaiting(painter);
    for (const history::Gap& each : gaps_) {
        painter.fillRect(QRect(xOf(each.from), plot().top(), xOf(each.until) - xOf(each.from) + 1, plot().height()),
                         QBrush(inkOf(Tone::Faint), Qt::BDiagPattern));
    }
    painter.fillRect(QRect(xOf(moment_.value_or(end())) - 1, 0, 2, plot().bottom() + 1),
                     inkOf(hasFocus() ? Tone::Accent : Tone::Plain));
    painter.setRenderHint(QPainter::Antialiasing);
    drawMarks(painter);
    drawLegend(painter);
}

} // namespace schedscope::views
