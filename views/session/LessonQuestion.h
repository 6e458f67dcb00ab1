#pragma once

#include "model/Symbol.h"

#include <QObject>

#include <utility>

namespace schedscope::views {

/// Whether a lesson waits for an answer. Meanwhile the views hide their verdicts, which would give it away.
class LessonQuestion : public QObject {
    Q_OBJECT

public:
    bool isOpen() const { return !pod_.second.empty(); }
    /// The pod that it asks about.
    const SymbolPair& pod() const { return pod_; }
    /// An empty name closes it.
    void askAbout(const SymbolPair& pod) {
        if (std::exchange(pod_, pod) != pod) {
            Q_EMIT changed();
        }
    }

Q_SIGNALS:
    void changed();

private:
    SymbolPair pod_;
};

} // namespace schedscope::views
