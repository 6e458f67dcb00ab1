#pragma once

#include "presentation/Verdicts.h"

#include <QTextBrowser>
#include <QTextCursor>

namespace schedscope::views {

struct Session;

/// Formatted text that is built piece by piece and never parsed, so a cluster's text cannot become markup. Each pod,
/// node or volume that a sentence names becomes a link.
class TextPanel : public QTextBrowser {
public:
    enum class Style : std::uint8_t { Plain, Title, Strong, Faint, Code, MarkedCode };

    TextPanel(Session& session, const QString& name);

    /// For a caption or a legend: no background, and just as high as its text.
    void fitToText();

    /// Replaces the text. If the subject is the same as before, the reader's place is kept.
    void write(const std::string& subject, const std::function<void()>& add);

    /// Starts a paragraph.
    TextPanel& line(int indent = 0, int spaceAbove = 3);
    TextPanel& heading(const Text& text);
    TextPanel& add(const Text& text, Style style = Style::Plain);
    TextPanel& link(const Text& text, std::function<void()> action);
    TextPanel& picture(const QPixmap& pixmap);
    TextPanel& icon(const QIcon& icon);
    TextPanel& mark(Standing standing);
    /// Columns as wide as these shares. `fill` is called once for each cell.
    void table(int rows, const std::vector<int>& shares, const std::function<void(int row, int column)>& fill);

    /// The width in pixels that is left for text.
    int textWidth() const;

private:
    QTextCharFormat formatOf(Style style) const;
    void insert(const QString& text, QTextCharFormat format, std::function<void()> action = {});
    std::function<void()> actionFor(std::string_view name) const;

    Session& session_;
    QTextCursor cursor_;
    bool isAtStart_ = true;
    std::string subject_;
    std::vector<std::function<void()>> actions_;
    int pictures_ = 0;
};

} // namespace schedscope::views
