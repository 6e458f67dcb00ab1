#pragma once

#include "model/Text.h"

#include <QString>

class QLabel;
class QWidget;

namespace schedscope::views {

/// The role of an item or a header that has its names whole, for copying.
inline constexpr int wholeTextRole = Qt::UserRole;

std::string translated(const char* source);

/// The text in the window's language. It is never markup.
QString toQt(const Text& text);

/// A sentence in the window's language, without its full stop.
Text asLabel(const Text& sentence);

/// Tool tips and charts guess whether a string is markup. This makes sure that it shows as it is.
QString asMarkup(const QString& plain);

/// Puts the text on the clipboard.
void copyText(const Text& text);

/// A label that wraps, can be copied from, and never reads its text as markup.
QLabel* newPlainLabel(const QString& text = {});

/// Asks in plain text, with No as the default, and does not block.
void ask(QWidget* parent, const QString& title, const QString& question, const std::function<void()>& ifYes);

} // namespace schedscope::views
