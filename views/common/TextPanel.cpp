#include "common/TextPanel.h"

#include "common/Marks.h"
#include "common/QtText.h"
#include "model/Strings.h"
#include "session/Session.h"

#include <QAbstractTextDocumentLayout>
#include <QFontDatabase>
#include <QScrollBar>
#include <QTextTable>

namespace schedscope::views {

TextPanel::TextPanel(Session& session, const QString& name) : session_(session) {
    setAccessibleName(name);
    setOpenLinks(false);
    setFrameShape(QFrame::NoFrame);
    document()->setDocumentMargin(10);
    document()->setIndentWidth(fontMetrics().height() + 4);
    // Queued, because an action may rebuild this very panel.
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& url) {
        QMetaObject::invokeMethod(this, actions_.at(url.fragment().toULong()), Qt::QueuedConnection);
    });
}

void TextPanel::fitToText() {
    document()->setDocumentMargin(1);
    viewport()->setAutoFillBackground(false);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedHeight(fontMetrics().height());
    connect(
        document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
        [this] { setFixedHeight(qCeil(document()->size().height())); }, Qt::QueuedConnection);
}

void TextPanel::write(const std::string& subject, const std::function<void()>& add) {
    const int place = std::exchange(subject_, subject) == subject ? verticalScrollBar()->value() : 0;
    clear();
    actions_.clear();
    pictures_ = 0;
    isAtStart_ = true;
    cursor_ = QTextCursor(document());
    cursor_.beginEditBlock(); // So that it is laid out once.
    add();
    cursor_.endEditBlock();
    moveCursor(QTextCursor::Start);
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
    format.setTopMargin(spaceAbove);
    std::exchange(isAtStart_, false) ? cursor_.setBlockFormat(format) : cursor_.insertBlock(format);
    return *this;
}

TextPanel& TextPanel::heading(const Text& text) {
    return line(0, 14).add(text, Style::Strong);
}

QTextCharFormat TextPanel::formatOf(Style style) const {
    QTextCharFormat format;
    if (style == Style::Title || style == Style::Strong || style == Style::MarkedCode) {
        format.setFontWeight(QFont::Bold);
    }
    if (style == Style::Title) {
        format.setProperty(QTextFormat::FontSizeAdjustment, 1);
    } else if (style == Style::Faint) {
        format.setForeground(faintTextColour());
    } else if (style == Style::Code || style == Style::MarkedCode) {
        static const QString family = QFontDatabase::systemFont(QFontDatabase::FixedFont).family();
        format.setFontFamilies({family});
        format.setFontPointSize(font().pointSizeF() * 0.9);
    }
    if (style == Style::MarkedCode) {
        format.setBackground(tintOf(colourOf(Standing::Unschedulable), 0.35F));
    }
    return format;
}

std::function<void()> TextPanel::actionFor(std::string_view name) const {
    constexpr std::size_t longestName = 320;
    if (!session_.scenes.current() || name.size() > longestName || hasPart(name, " ")) {
        return {};
    }
    const Cluster& cluster = *session_.scenes.current()->workspace.cluster;
    const std::size_t slash = name.find('/');
    const Symbol last(name.substr(slash + 1));
    const Symbol ns = slash == std::string_view::npos ? Symbol() : Symbol(name.substr(0, slash));
    Session* session = &session_;
    if (ns.empty() && cluster.nodes().find(last)) {
        return [session, last] { session->selection.selectNode(last); };
    }
    if (cluster.find<Pod>(ns, last) != nullptr) {
        return [session, ns, last] { session->selection.selectPod({ns, last}); };
    }
    for (const Kind kind :
         {Kind::PersistentVolume, Kind::PersistentVolumeClaim, Kind::ResourceClaim, Kind::PodDisruptionBudget}) {
        if (const Object* object =
                cluster.find(kind, ns.empty() && infoOf(kind).namespaced ? session_.selection.pod().first : ns, last)) {
            return [session, kind, id = object->id()] { Q_EMIT session->notifier.objectWanted(kind, id); };
        }
    }
    return {};
}

void TextPanel::insert(const QString& text, QTextCharFormat format, std::function<void()> action) {
    if (action) {
        format.setAnchor(true);
        format.setAnchorHref('#' + QString::number(actions_.size()));
        format.setForeground(palette().link());
        actions_.push_back(std::move(action));
    }
    cursor_.insertText(text, format);
    isAtStart_ = false;
}

TextPanel& TextPanel::add(const Text& text, Style style) {
    const QTextCharFormat format = formatOf(style);
    std::string plain;
    text.spell(translated, [&](std::string_view piece, bool isLiteral) {
        if (auto action = isLiteral && style != Style::Title ? actionFor(piece) : nullptr) {
            insert(toQt(std::exchange(plain, {})), format);
            insert(toQt(piece), format, std::move(action));
        } else {
            plain += piece;
        }
    });
    insert(toQt(plain), format);
    return *this;
}

TextPanel& TextPanel::link(const Text& text, std::function<void()> action) {
    insert(toQt(text), {}, std::move(action));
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

void TextPanel::table(int rows, const std::vector<int>& shares, const std::function<void(int, int)>& fill) {
    QList<QTextLength> widths;
    std::ranges::transform(shares, std::back_inserter(widths),
                           [](int share) { return QTextLength(QTextLength::PercentageLength, share); });
    QTextTableFormat format;
    format.setBorder(0);
    format.setCellSpacing(0);
    format.setCellPadding(3);
    format.setColumnWidthConstraints(widths);
    const QTextTable* table = cursor_.insertTable(rows, static_cast<int>(shares.size()), format);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < std::ssize(shares); ++column) {
            cursor_.setPosition(table->cellAt(row, column).firstPosition());
            isAtStart_ = true;
            fill(row, column);
        }
    }
    cursor_.movePosition(QTextCursor::End);
    isAtStart_ = true;
}

} // namespace schedscope::views
