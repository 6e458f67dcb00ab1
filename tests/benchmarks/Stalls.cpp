// Usage: stalls FILE, or stalls --live SECONDS. Drives the real window, and prints for each activity the longest time
// in which its event loop did not turn.

#include "desktop/WindowFixture.h"
#include "whatif/WhatIfBar.h"
#include "workspace/Memory.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QElapsedTimer>
#include <QLineEdit>
#include <QScrollBar>
#include <QSlider>
#include <fmt/format.h>

using namespace schedscope;
using namespace schedscope::testing;

namespace {

class Driver : public WindowFixture {
public:
    Driver() { openWindow(); }

    void useDump(const QString& file) {
        measure("loading", 1, [&](int) { session().opener.openFiles({file}); });
        const QStringList views = {"overview", "scores",  "topology", "preemption", "pipeline",
                                   "map",      "changes", "why",      "matrix"};
        for (const QString& view : views) {
            measure("choosing pods in " + view.toStdString(), 15, [&](int round) {
                const auto& rows = session().scenes.current()->overview.rows;
                round == 0 ? Q_EMIT session().notifier.viewWanted(view)
                           : session().selection.selectPod(rows[round * std::size_t{47} % rows.size()].pod->id());
            });
        }
        part<MatrixView, QComboBox>("rows")->setCurrentIndex(1);
        part<MatrixView, QComboBox>("columns")->setCurrentIndex(0);
        measure("opening all pods and nodes", 1,
                [&](int) { Q_EMIT part<MatrixView, QComboBox>("rows")->activated(1); });
        auto* zoom = part<MatrixView, QSlider>();
        measure("zooming", 12, [&](int round) { zoom->setValue(round % 4); });
        measure("scrolling", 120, [&](int round) {
            zoom->setValue(1 + round / 40);
            (round % 2 == 0 ? matrix()->horizontalScrollBar() : matrix()->verticalScrollBar())
                ->triggerAction(QAbstractSlider::SliderPageStepAdd);
        });
        measure("sorting", 8, [&](int round) {
            part<MatrixView, QCheckBox>()->toggle();
            part<MatrixView, QComboBox>("columns")->setCurrentIndex((round / 2 + 1) % 4);
        });
        zoom->setValue(2);
        measure("editing", 10, [&](int round) {
            part<WhatIfBar, QLineEdit>()->setText(
                QString(round % 2 == 0 ? "cordon node-0000%1" : "drain node-0000%1").arg(round));
            QTest::keyClick(part<WhatIfBar, QLineEdit>(), Qt::Key_Return);
        });
    }

    void watch(std::chrono::seconds duration) {
        measure(
            "connecting", 1,
            [&](int) {
                session().opener.connectTo({});
                Q_EMIT session().notifier.viewWanted("matrix");
            },
            [this] { return !session().scenes.isBusy(); });
        const QDeadlineTimer end(duration);
        measure(
            "watching", 1, [](int) {}, [&] { return end.hasExpired(); });
    }

private:
    /// Each round starts once the window has done all that the one before asked for.
    void measure(const std::string& activity, int rounds, const std::function<void(int)>& act,
                 const std::function<bool()>& hasEnded = {}) {
        constexpr int quietTicks = 5;
        QEventLoop loop;
        QTimer ticks;
        QElapsedTimer sinceTick;
        qint64 longest = 0;
        int round = 0;
        int quiet = quietTicks;
        connect(&ticks, &QTimer::timeout, [&] {
            longest = std::max(longest, sinceTick.restart());
            quiet = (hasEnded && round > 0 ? hasEnded() : isIdle()) || round == 0 ? quiet + 1 : 0;
            if (quiet > quietTicks) {
                quiet = 0;
                round < rounds ? act(round++) : loop.quit();
            }
        });
        ticks.setTimerType(Qt::PreciseTimer);
        ticks.start(1);
        sinceTick.start();
        loop.exec();
        if (const QString error = banner("error"); !error.isEmpty()) {
            qFatal("%s", qPrintable(error));
        }
        fmt::print("{}\t{}\n", activity, longest);
        std::fflush(stdout);
    }
};

} // namespace

int main(int count, char** arguments) {
    preferLargePages();
    const QApplication application(count, arguments);
    const QStringList words = QApplication::arguments();
    Driver driver;
    words.value(1) == "--live" ? driver.watch(std::chrono::seconds(words.value(2).toInt()))
                               : driver.useDump(words.value(1));
}
