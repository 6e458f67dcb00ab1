#pragma once

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>

#include <functional>

namespace schedscope::views {

/// Controls with a name for tests and one for screen readers, that give way in a narrow window.

QComboBox* newCombo(const char* name, const QString& title, const QStringList& items = {});
QPushButton* newButton(const char* name, const QString& text, std::function<void()> action);
/// A null widget is a gap that stretches.
QHBoxLayout* newRow(std::initializer_list<QWidget*> widgets);
QWidget* widgetOf(QLayout* layout);
/// A strip or a column in the colour of cards.
QWidget* newSurface(QLayout* layout);
/// Two widgets, one above the other, with a handle between them.
QWidget* newStack(QWidget* upper, int upperShare, QWidget* lower, int lowerShare);

} // namespace schedscope::views
