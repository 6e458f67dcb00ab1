#include "common/TextPanel.h"

#include "admission/Schema.h"
#include "common/QtText.h"
#include "look/Marks.h"
#include "model/Strings.h"
#include "session/Session.h"

#include <QAbstractTextDocumentLayout>
#include <QScrollBar>
#include <QTextTable>

namespace schedscope::views {

TextPanel::TextPanel(Session& session, const QString& name) : LinkedText(session, name) {
    document()->setDocumentMargin(gap(5));
    document()->setIndentWidth(gap(5));
}

void TextPanel::fitToText(int margin) {
    document()->setDocumentMargin(margin);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedHeight(fontMetrics().height());
    connect(
        document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
        [this] { setFixedHeight(qCeil(document()->size().height())); }, Qt::QueuedConnection);
}

void TextPanel::write(const std::string& subject, const std::function<void()>& add) {
    const bool isSame = std::exchange(subject_, subject) == subject;
    const int place = isSame ? verticalScrollBar()->value() : 0;
    const int focus = isSame && hasFocus() ? textCursor().selectionStart() : 0;
    clearAll();
    pictures_ = 0;
    isAtStart_ = true;
    cursor_ = QTextCursor(document());
    cursor_.beginEditBlock(); // So that it is laid out once.
    add();
    cursor_.endEditBlock();
    cursor_.setPosition(std::min(focus, document()->characterCount() - 1));
    setTextCursor(cursor_);
    if (place > 0) {
        document()->size(); // Lays it out to the end, so that the place is there.
        verticalScrollBar()->setValue(place);
    }
}

int TextPanel::textWidth() const {
    return width() - 2 * qRound(document()->documentMargin()) - verticalScrollBar()->sizeHint().width();
}

TextPanel& TextPanel::line(int indent, int spaceAbove) {
    QTextBlockFormat format;
    format.setIndent(indent);
    format.setTopMargin(isAtStart_ && cursor_.currentTable() != nullptr ? 0 : gap(spaceAbove));
    std::exchange(isAtStart_, false) ? cursor_.setBlockFormat(format) : cursor_.insertBlock(format, {});
    return *this;
}

TextPanel& TextPanel::unbroken(Qt::Alignment alignment) {
    QTextBlockFormat format;
    format.setNonBreakableLines(true);
    format.setAlignment(alignment);
    cursor_.mergeBlockFormat(format);
    return *this;
}

TextPanel& TextPanel::heading(const Text& text) {
    return line(0, 4).add(text, Type::Strong);
}

QTextCharFormat TextPanel::formatOf(Type type, Tone tone) const {
    QTextCharFormat format;
    format.setFont(fontOf(type, font()), QTextCharFormat::FontPropertiesSpecifiedOnly);
    format.setForeground(inkOf(tone));
    return format;
}

std::optional<TextPanel::Link> TextPanel::linkFor(std::string_view name) const {
    constexpr std::size_t longestName = 320;
    const std::vector<std::string_view> parts = split(name, '/');
    if (!session().scenes.current() || parts.empty() || name.size() > longestName || hasPart(name, " ")) {
        return {};
    }
    const Cluster& cluster = *session().scenes.current()->workspace.cluster;
    const Symbol last(parts.back());
    const Symbol ns = parts.size() == 1 ? Symbol() : Symbol(parts.front());
    const auto selecting = [owner = &session()](const Target& target) {
        return Link{[owner, target] { owner->selection.select(target); }, target};
    };
    if ((ns.empty() || ns == "node") && cluster.nodes().find(last)) {
        return selecting({.node = last});
    }
    if (parts.size() == 2 && cluster.find<Pod>(ns, last) != nullptr) {
        return selecting({.pod = {ns, last}});
    }
    const auto named = parts.size() == 3 ? kindCalled(parts[1]) : std::nullopt;
    for (const Kind kind : named ? std::vector{*named}
                                 : std::vector{Kind::PersistentVolume, Kind::PersistentVolumeClaim, Kind::ResourceClaim,
                                               Kind::PodDisruptionBudget}) {
        if (const Object* object = cluster.find(
                kind, ns.empty() && infoOf(kind).namespaced ? session().selection.pod().first : ns, last)) {
            return Link{
                [owner = &session(), kind, id = object->id()] { Q_EMIT owner->notifier.objectWanted(kind, id); }};
        }
    }
    return {};
}

void TextPanel::insert(const QString& text, const QTextCharFormat& format) {
    cursor_.insertText(text, format);
    isAtStart_ = false;
}

void TextPanel::insertShortened(std::string_view text, QTextCharFormat format) {
    const ScenePtr& scene = session().scenes.current();
    const std::string shortened = scene ? scene->names.in(text) : std::string(text);
    if (shortened != text) {
        format.setToolTip(asMarkup(toQt(text)));
        format.setProperty(wholeTextProperty, toQt(text));
    }
    insert(toQt(shortened), format);
}

TextPanel& TextPanel::add(const Text& text, Type type, Tone tone) {
    const QTextCharFormat format = formatOf(type, tone);
    if (type == Type::Code) {
        insert(toQt(text), format);
        return *this;
    }
    std::string plain;
    text.spell(translated, [&](std::string_view piece, bool isLiteral) {
        if (auto link = isLiteral && (type == Type::Body || type == Type::Small) ? linkFor(piece) : std::nullopt) {
            insertShortened(std::exchange(plain, {}), format);
            QTextCharFormat linked = formatOf(type, Tone::Accent);
            makeLink(linked, std::move(*link));
            insertShortened(piece, linked);
        } else {
            plain += piece;
        }
    });
    insertShortened(plain, format);
    return *this;
}

TextPanel& TextPanel::marked(const Text& text, Type type, Tone inkTone) {
    QTextCharFormat format = formatOf(type, inkTone);
    format.setBackground(tintOf(fillOf(Tone::Caution), 0.3F));
    insert(toQt(text), format);
    return *this;
}

TextPanel& TextPanel::link(const Text& text, std::function<void()> action, Type type, Tone tone) {
    QTextCharFormat format = formatOf(type, tone);
    makeLink(format, {std::move(action)});
    insertShortened(text.str(translated), format);
    return *this;
}

TextPanel& TextPanel::link(const Text& text, const Target& target, Type type) {
    QTextCharFormat format = formatOf(type, Tone::Accent);
    const auto select = [owner = &session(), target] {
        owner->selection.select(target);
        if (target.node.empty()) {
            Q_EMIT owner->notifier.explanationWanted();
        }
    };
    makeLink(format, {select, target});
    if (target.workload) {
        format.setToolTip(asMarkup(toQt(target.workload->reference())));
    }
    insertShortened(text.str(translated), format);
    return *this;
}

void TextPanel::insertPadded(const Text& text, QTextCharFormat format, Decoration decoration) {
    const QString padding(decoration.shape == Decoration::Shape::Badge ? 2 : 3, QChar::Nbsp);
    if (!cursor_.atBlockStart()) {
        insert("  ", formatOf(Type::Body, Tone::Plain));
    }
    if (decoration.action) {
        makeLink(format, {decoration.action});
    }
    decoration.start = cursor_.position();
    insert(padding + toQt(text).replace(' ', QChar::Nbsp) + padding, format);
    decoration.end = cursor_.position();
    insert(QChar(0x2060), formatOf(Type::Body, Tone::Plain)); // Spaces at the end of a line would have no width.
    decorate(std::move(decoration));
}

TextPanel& TextPanel::badge(const Text& text, Tone tone) {
    insertPadded(text, formatOf(Type::Label, tone), {.shape = Decoration::Shape::Badge, .tone = tone});
    return *this;
}

TextPanel& TextPanel::button(const Text& text, std::function<void()> action, bool isPrimary) {
    QTextCharFormat format = formatOf(Type::Label, Tone::Plain);
    format.setForeground(isPrimary ? QColor(Qt::white) : inkOf(Tone::Plain));
    insertPadded(text, format,
                 {.shape = isPrimary ? Decoration::Shape::PrimaryButton : Decoration::Shape::Button,
                  .action = std::move(action)});
    return *this;
}

TextPanel& TextPanel::bar(double share, Tone tone, const QColor& ground, std::function<void()> action) {
    decorate({Decoration::Shape::Bar, cursor_.position(), cursor_.position(), tone, std::move(action), share, ground});
    isAtStart_ = false;
    return *this;
}

TextPanel& TextPanel::picture(const QPixmap& pixmap) {
    QTextImageFormat format;
    format.setName("picture:" + QString::number(pictures_++));
    format.setWidth(pixmap.deviceIndependentSize().width());
    format.setHeight(pixmap.deviceIndependentSize().height());
    format.setVerticalAlignment(QTextCharFormat::AlignBottom);
    document()->addResource(QTextDocument::ImageResource, format.name(), pixmap);
    cursor_.insertImage(format);
    isAtStart_ = false;
    return *this;
}

TextPanel& TextPanel::icon(const QIcon& icon) {
    return picture(icon.pixmap(QSize(1, 1) * fontMetrics().height(), devicePixelRatio())).add("\u2060\u00a0");
}

TextPanel& TextPanel::mark(Standing standing) {
    return icon(iconOf(standing));
}

void TextPanel::insertTable(int rows, const std::vector<int>& shares, QMargins padding,
                            std::optional<Decoration> decoration, bool hasTitles, const CellFiller& fill) {
    QList<QTextLength> widths;
    std::ranges::transform(shares, std::back_inserter(widths), [](int share) {
        return share == 0 ? QTextLength() : QTextLength(QTextLength::PercentageLength, share);
    });
    QTextTableFormat format;
    format.setBorder(0);
    format.setCellSpacing(0);
    // With all of the width, rounding may bring a scroll bar.
    format.setWidth(QTextLength(QTextLength::PercentageLength, 99.7));
    format.setTopMargin(decoration && !isAtStart_ ? gap(2) : 0);
    format.setBottomMargin(decoration ? gap(2) : 0);
    format.setHeaderRowCount(hasTitles ? 1 : 0);
    format.setColumnWidthConstraints(widths);
    QTextTable* table = cursor_.insertTable(rows, static_cast<int>(shares.size()), format);
    if (decoration) {
        decoration->table = table;
        decorate(std::move(*decoration));
    }
    // Without rules, rows stand closer to each other than to the card's edge.
    const int between = hasTitles ? padding.top() : padding.top() / 3;
    QTextTableCellFormat cell;
    cell.setLeftPadding(padding.left());
    for (int row = 0; row < rows; ++row) {
        cell.setTopPadding(row == 0 ? padding.top() : between);
        cell.setBottomPadding(row + 1 == rows ? padding.bottom() : between);
        for (int column = 0; column < std::ssize(shares); ++column) {
            cell.setRightPadding(column + 1 == std::ssize(shares) ? padding.left() : padding.right());
            table->cellAt(row, column).setFormat(cell);
            cursor_.setPosition(table->cellAt(row, column).firstPosition());
            isAtStart_ = true;
            fill(row, column);
        }
    }
    cursor_.movePosition(QTextCursor::End);
    isAtStart_ = true;
}

void TextPanel::columns(const std::vector<int>& shares, const std::function<void(int)>& fill) {
    insertTable(1, shares, {0, gap(1), gap(2), gap(1)}, {}, false, [&](int, int column) { fill(column); });
}

void TextPanel::card(int rows, const std::vector<int>& shares, const CellFiller& fill, Tone border) {
    insertTable(rows, shares, {gap(4), gap(3), 0, gap(3)}, Decoration{.shape = Decoration::Shape::Card, .tone = border},
                false, fill);
}

void TextPanel::table(const std::vector<Text>& titles, int rows, const std::vector<int>& shares,
                      const CellFiller& fill) {
    insertTable(rows + 1, shares, {gap(3), gap(2), 0, gap(2)}, Decoration{Decoration::Shape::Card}, true,
                [&](int row, int column) {
                    row == 0 ? static_cast<void>(unbroken().faint(titles[column], Type::Label)) : fill(row - 1, column);
                });
}

void TextPanel::tiles(int count, const std::function<void(int)>& fill) {
    insertTable(1, std::vector(count, 100 / count), {gap(4), gap(3), gap(4), gap(3)},
                Decoration{Decoration::Shape::Tiles}, false, [&](int, int column) { fill(column); });
}

bool TextPanel::fold(const std::string& key, const Text& title, bool isOpenAtFirst) {
    const bool isOpen = toggledFolds_.contains(key) != isOpenAtFirst;
    const auto toggle = [this, key] {
        if (toggledFolds_.erase(key) == 0) {
            toggledFolds_.insert(key);
        }
        Q_EMIT foldToggled();
    };
    line(0, 3).link(Text::join({isOpen ? "▾" : "▸", title}, " "), toggle, isOpen ? Type::Strong : Type::Body,
                    isOpen ? Tone::Plain : Tone::Faint);
    return isOpen;
}

} // namespace schedscope::views
