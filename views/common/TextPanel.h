#pragma once

#include "common/LinkedText.h"
#include "presentation/Verdicts.h"

#include <QTextCursor>

#include <set>

namespace schedscope::views {

/// Formatted text that is built piece by piece and never parsed, so a cluster's text cannot become markup. Each pod,
/// node or volume that a sentence names is shortened, and becomes a link.
class TextPanel : public LinkedText {
    Q_OBJECT

public:
    /// `fill` is called once for each cell.
    using CellFiller = std::function<void(int row, int column)>;

    TextPanel(Session& session, const QString& name);

    /// For a caption or a legend: just as high as its text.
    void fitToText(int margin = 1);

    /// Replaces the text. If the subject is the same as before, the reader's place is kept.
    void write(const std::string& subject, const std::function<void()>& add);

    /// Starts a paragraph. `spaceAbove` is for `gap`.
    TextPanel& line(int indent = 0, int spaceAbove = 1);
    /// Keeps the paragraph on one line.
    TextPanel& unbroken(Qt::Alignment alignment = Qt::AlignLeft);
    TextPanel& heading(const Text& text);
    TextPanel& add(const Text& text, Type type = Type::Body, Tone tone = Tone::Plain);
    TextPanel& faint(const Text& text, Type type = Type::Body) { return add(text, type, Tone::Faint); }
    /// As with a highlighter pen.
    TextPanel& marked(const Text& text, Type type, Tone inkTone = Tone::Plain);
    TextPanel& link(const Text& text, std::function<void()> action, Type type = Type::Body, Tone tone = Tone::Accent);
    /// A link that selects the target, and has its menu.
    TextPanel& link(const Text& text, const Target& target, Type type = Type::Body);
    TextPanel& badge(const Text& text, Tone tone);
    TextPanel& button(const Text& text, std::function<void()> action, bool isPrimary = false);
    /// It takes the whole of an empty paragraph.
    TextPanel& bar(double share, Tone tone, const QColor& ground, std::function<void()> action = {});
    TextPanel& picture(const QPixmap& pixmap);
    TextPanel& icon(const QIcon& icon);
    TextPanel& mark(Standing standing);

    /// Columns as wide as these percentages, or with 0 as their text needs.
    void columns(const std::vector<int>& shares, const std::function<void(int column)>& fill);
    void card(int rows, const std::vector<int>& shares, const CellFiller& fill, Tone border = Tone::Plain);
    /// A card with a line of titles, and rules between its rows.
    void table(const std::vector<Text>& titles, int rows, const std::vector<int>& shares, const CellFiller& fill);
    /// Cards of one width, side by side.
    void tiles(int count, const std::function<void(int)>& fill);
    /// A line that opens and closes a section. True if the section is to be written. `key` names it in this panel.
    bool fold(const std::string& key, const Text& title, bool isOpenAtFirst = false);

    /// The width in pixels that is left for text.
    int textWidth() const;

Q_SIGNALS:
    /// The text must be written again.
    void foldToggled();

private:
    QTextCharFormat formatOf(Type type, Tone tone) const;
    void insert(const QString& text, const QTextCharFormat& format);
    void insertShortened(std::string_view text, QTextCharFormat format);
    void insertPadded(const Text& text, QTextCharFormat format, Decoration decoration);
    void insertTable(int rows, const std::vector<int>& shares, QMargins padding, std::optional<Decoration> decoration,
                     bool hasTitles, const CellFiller& fill);
    std::optional<Link> linkFor(std::string_view name) const;

    QTextCursor cursor_;
    bool isAtStart_ = true;
    std::string subject_;
    std::set<std::string> toggledFolds_;
    int pictures_ = 0;
};

} // namespace schedscope::views
