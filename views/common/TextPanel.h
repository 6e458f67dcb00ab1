#pragma once

#include "analysis/Overview.h"

#include <QTextBrowser>

namespace schedscope::views {

/// Formatted text that is built piece by piece and never parsed, so a cluster's text cannot become markup.
class TextPanel : public QTextBrowser {
public:
    enum class Style : std::uint8_t { Plain, Title, Strong, Faint, Code };

    TextPanel();

    /// If the subject is the same as before, the reader's place is kept.
    void restart(const std::string& subject = {});
    /// Starts a paragraph.
    TextPanel& line(int indent = 0, int spaceAbove = 3);
    TextPanel& heading(const Text& text);
    TextPanel& add(const Text& text, Style style = Style::Plain);
    TextPanel& mark(Standing standing);
    TextPanel& link(const Text& text, std::function<void()> action);

private:
    QTextCursor cursor_;
    std::string subject_;
    std::vector<std::function<void()>> actions_;
};

} // namespace schedscope::views
