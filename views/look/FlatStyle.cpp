#include "look/FlatStyle.h"

#include "look/Theme.h"

#include <QPainter>
#include <QStyleOption>

namespace schedscope::views {

namespace {

bool isPrimary(const QStyleOption* option) {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    return button != nullptr && button->features.testFlag(QStyleOptionButton::DefaultButton) &&
           option->state.testFlag(QStyle::State_Enabled);
}

void drawPanel(const QStyleOption& option, QPainter& painter) {
    drawButton(painter, option.rect, isPrimary(&option));
    const bool isDown = (option.state & (QStyle::State_Sunken | QStyle::State_On)) != 0;
    if (option.state.testFlag(QStyle::State_Enabled) && (isDown || option.state.testFlag(QStyle::State_MouseOver))) {
        drawRounded(painter, option.rect, tintOf(fillOf(Tone::Accent), isDown ? 0.3F : 0.12F), gap(3) / 2.0);
    }
}

void drawRule(QPainter& painter, const QRect& above, int thickness = 1, const QColor& colour = lineColour()) {
    painter.fillRect(above.left(), above.bottom() + 1 - thickness, above.width(), thickness, colour);
}

void drawTab(const QStyleOptionTab& tab, QPainter& painter) {
    const bool isSelected = tab.state.testFlag(QStyle::State_Selected);
    painter.save();
    painter.setFont(fontOf(isSelected ? Type::Strong : Type::Body, painter.font()));
    painter.setPen(inkOf(isSelected                                    ? Tone::Accent
                         : tab.state.testFlag(QStyle::State_MouseOver) ? Tone::Plain
                                                                       : Tone::Faint));
    painter.drawText(tab.rect, Qt::AlignCenter, tab.text);
    painter.restore();
    if (isSelected) {
        drawRule(painter, tab.rect.adjusted(gap(2), 0, -gap(2), 0), tab.state.testFlag(QStyle::State_HasFocus) ? 3 : 2,
                 inkOf(Tone::Accent));
    }
}

} // namespace

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    if (element == PE_PanelButtonCommand || element == PE_PanelButtonTool) {
        drawPanel(*option, *painter);
    } else if (element == PE_PanelLineEdit && frame != nullptr && frame->lineWidth > 0) {
        drawCard(*painter, option->rect, option->state.testFlag(State_HasFocus) ? fillOf(Tone::Accent) : lineColour());
    } else if (element == PE_IndicatorCheckBox) {
        const bool isOn = option->state.testFlag(State_On);
        drawRounded(*painter, option->rect, fillOf(isOn ? Tone::Accent : Tone::Plain));
        drawRounded(*painter, option->rect - QMargins(1, 1, 1, 1) * (isOn ? gap(1) + 1 : 1),
                    option->palette.base().color(), 2);
    } else if (element == PE_FrameTabWidget) {
        drawRule(*painter, {option->rect.topLeft(), QSize(option->rect.width(), 1)});
    } else if (element == PE_Frame) {
        painter->save();
        painter->setPen(lineColour());
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    } else if (element != PE_FrameTabBarBase && element != PE_FrameStatusBarItem) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option);
    if (const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option);
        element == CE_TabBarTab && tab != nullptr) {
        drawTab(*tab, *painter);
    } else if (element == CE_PushButtonLabel && isPrimary(option)) {
        QStyleOptionButton label = *qstyleoption_cast<const QStyleOptionButton*>(option);
        label.palette.setColor(QPalette::ButtonText, Qt::white);
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(option->rect, option->palette.base());
        drawRule(*painter, option->rect);
    } else if (element == CE_HeaderLabel && header != nullptr) {
        painter->setFont(fontOf(Type::Label));
        painter->setPen(inkOf(Tone::Faint));
        painter->drawText(option->rect, Qt::AlignVCenter, header->text);
    } else if (element == CE_Splitter) {
        painter->fillRect(option->rect, lineColour());
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const {
    if (control != CC_ScrollBar) {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        return;
    }
    painter->fillRect(option->rect, option->palette.window());
    drawRounded(*painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2),
                fillOf(option->state.testFlag(State_MouseOver) ? Tone::Accent : Tone::Plain));
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const {
    const QRect usual = QProxyStyle::subElementRect(element, option, widget);
    return element == SE_LineEditContents  ? usual.adjusted(gap(1), 0, 0, 0)
           : element == SE_TabWidgetTabBar ? usual.translated(gap(3), 0).intersected(option->rect)
                                           : usual;
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_SplitterWidth:
        return 1;
    case PM_TabBarBaseOverlap:
        return 0;
    case PM_ScrollBarExtent:
        return gap(3);
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const {
    if (const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option); type == CT_TabBarTab && tab != nullptr) {
        return {QFontMetrics(fontOf(Type::Strong)).horizontalAdvance(tab->text) + gap(3), gap(10)};
    }
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    if (type == CT_PushButton || type == CT_ToolButton) {
        return {size.width() + gap(7), std::max(size.height(), gap(7))};
    }
    return type == CT_LineEdit || type == CT_ComboBox || type == CT_MenuBarItem ? usual.expandedTo({0, gap(7)})
           : type == CT_ItemViewItem                                            ? usual + QSize(0, gap(2))
                                                                                : usual;
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* result) const {
    // A plain list, which does not measure thousands of items before it opens.
    return hint == SH_ComboBox_Popup ? 0 : QProxyStyle::styleHint(hint, option, widget, result);
}

} // namespace schedscope::views
