#pragma once

#include <QObject>

#include <utility>

namespace schedscope::views {

/// Whether a lesson waits for an answer. Meanwhile the views hide their verdicts, which would give it away.
class LessonQuestion : public QObject {
    Q_OBJECT

public:
    bool isOpen() const { return isOpen_; }
    void setOpen(bool isOpen) {
        if (std::exchange(isOpen_, isOpen) != isOpen) {
            Q_EMIT changed();
        }
    }

Q_SIGNALS:
    void changed();

private:
    bool isOpen_ = false;
};

} // namespace schedscope::views
