#pragma once

#include "common/Decoration.h"
#include "session/Target.h"

#include <QTextBrowser>

namespace schedscope::views {

struct Session;

/// Shows a document with its decorations, and answers the mouse and the keys on its links. `TextPanel` writes it.
class LinkedText : public QTextBrowser {
    Q_OBJECT

protected:
    struct Link {
        std::function<void()> action;
        /// For its menu.
        Target target = {};
    };

    /// Of text that is shown shortened: what copying it gives.
    static constexpr int wholeTextProperty = QTextFormat::UserProperty;

    LinkedText(Session& session, const QString& name);

    Session& session() const { return session_; }
    void clearAll();
    void makeLink(QTextCharFormat& format, Link link);
    void decorate(Decoration decoration) { decorations_.push_back(std::move(decoration)); }

    void paintEvent(QPaintEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    QMimeData* createMimeDataFromSelection() const override;

private:
    QPoint scrolled() const;
    /// Later, because an action may rebuild this very text.
    void run(const std::function<void()>& action);

    Session& session_;
    std::vector<Link> links_;
    std::vector<Decoration> decorations_;
};

} // namespace schedscope::views
