// Draws the manual's pictures into a folder. With `--all`, each in both themes and both languages.

#include "desktop/LessonsMenu.h"
#include "desktop/WindowFixture.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QPainter>

using namespace schedscope;
using namespace schedscope::testing;

namespace {

class Studio : public WindowFixture {
public:
    struct Shot {
        QString name;
        std::function<void()> arrange;
        /// How the manual shows it.
        QString look = "light-en";
        bool presents = false;
    };

    std::vector<Shot> shots() {
        return {{"why", [this] { shop("data/db-3", "", "why"); }},
                {"matrix",
                 [this] {
                     shop("shop/checkout", "worker-a1", "matrix");
                     part<MatrixView, QSlider>()->setValue(3);
                 }},
                {"scores", [this] { shop("shop/cache", "", "scores"); }},
                {"topology", [this] { lesson(9, 0, "c1"); }},
                {"preemption", [this] { lesson(10, 0, "east"); }},
                {"pipeline", [this] { shop("data/report", "", "pipeline"); }, "dark-en"},
                {"map",
                 [this] {
                     lesson(11, 1);
                     window_->lessons().close();
                 }},
                {"editor",
                 [this] {
                     shop("shop/cache", "", "changes");
                     session().editor.addEdits({"drain worker-a1"});
                     settle();
                     trigger("editObject");
                 }},
                {"lesson", [this] { lesson(3, 1); }, "light-ko", true}};
    }

    void take(const Shot& shot, const QString& look, const QString& path) {
        {
            Preferences preferences;
            preferences.setTheme(look.section('-', 0, 0));
            preferences.setLanguage(look.section('-', 1));
            preferences.setPresentationMode(shot.presents);
        }
        openWindow();
        window_->resize(1280, 720);
        shot.arrange();
        settle();
        QTest::qWait(100);
        QPixmap picture = window_->grab();
        if (auto* dialog = window_->findChild<QDialog*>()) {
            const QRect place =
                QRect(picture.rect().bottomRight() - QPoint(dialog->width() * 3 / 5 + 20, dialog->height() + 70),
                      QSize(dialog->width() * 3 / 5, dialog->height()));
            dialog->resize(place.size());
            QPainter painter(&picture);
            painter.drawPixmap(place, dialog->grab());
            painter.drawRect(place);
        }
        picture.save(path);
        window_.reset();
    }

private:
    void shop(const char* pod, const char* node, const char* view) {
        openShop();
        choosePod(pod);
        session().selection.selectNode(Symbol(node));
        Q_EMIT session().notifier.viewWanted(view);
    }

    void lesson(int number, std::size_t step, const char* reply = nullptr) {
        window_->lessons().open(LessonsMenu::builtIn().at(number - 1));
        settle();
        window_->lessons().goTo(step);
        settle();
        if (reply != nullptr) {
            window_->lessons().reply(Symbol(reply));
        }
    }
};

} // namespace

int main(int count, char** arguments) {
    const QApplication application(count, arguments);
    const QDir folder(QApplication::arguments().value(1));
    const bool takesAll = QApplication::arguments().contains("--all");
    Studio studio;
    for (const Studio::Shot& shot : studio.shots()) {
        for (const QString& look :
             takesAll ? QStringList{"light-en", "dark-en", "light-ko", "dark-ko"} : QStringList(shot.look)) {
            studio.take(shot, look, folder.filePath(shot.name + (takesAll ? '-' + look : QString()) + ".png"));
        }
    }
}
