// Usage: screenshots FOLDER [--looks light-en,dark-ko] [--size 1920x1080] [--dump FILE] [--only NAME,NAME]
// Draws the manual's pictures. The options show the same views in other ways.

#include "desktop/Samples.h"
#include "desktop/WindowFixture.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QTemporaryDir>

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
    };

    explicit Studio(QString dump) : dump_(std::move(dump)) {}

    std::vector<Shot> shots() {
        return {{"start", [] {}},
                {"overview", [this] { show("overview"); }},
                {"why", [this] { show("why", "checkout-session-cache"); }},
                {"matrix", [this] { show("matrix", "kafka-connect-debezium"); }},
                {"scores", [this] { show("scores", "search-indexer"); }},
                {"topology", [this] { show("topology", "keycloak-authentication-server"); }},
                {"preemption", [this] { show("preemption", "fraud-detection-realtime-scorer"); }},
                {"pipeline", [this] { show("pipeline", "payments-api"); }, "dark-en"},
                {"map",
                 [this] {
                     show("map", "payments-api");
                     session().selection.selectNode(
                         session().scenes.current()->room.rows.front().tiles.front().front().node);
                 }},
                {"checks", [this] { show("checks"); }},
                {"changes",
                 [this] {
                     show("changes");
                     const Scene& scene = *session().scenes.current();
                     session().editor.addEdits(
                         {"fail -l " + scene.groupingKeys.zone.str() + '=' + scene.room.zones.front().str()});
                 }},
                {"editor",
                 [this] {
                     show("why", "payments-api");
                     trigger("editObject");
                     editor()->find("cpu: ");
                     editor()->moveCursor(QTextCursor::EndOfLine, QTextCursor::KeepAnchor);
                     editor()->insertPlainText("cpu: 1");
                     QTest::qWait(400);
                 }},
                {"lesson", [this] {
                     trigger("03-taints");
                     press("next");
                 }}};
    }

    void take(const Shot& shot, const QString& look, const QSize& size, const QString& path) {
        {
            Preferences preferences;
            preferences.setTheme(look.section('-', 0, 0));
            preferences.setLanguage(look.section('-', 1));
        }
        openWindow();
        window_->resize(size);
        shot.arrange();
        settle();
        QTest::qWait(100);
        window_->grab().save(path);
        window_.reset();
    }

private:
    /// In another dump, its worst workload or else its first stands in.
    void show(const char* view, const char* workload = "") {
        dump_.isEmpty() ? Sample::all().front().openIn(session().opener) : session().opener.openFiles({dump_});
        settle();
        const Survey& survey = *session().scenes.current()->survey;
        if (survey.stories().empty() && !survey.healthy().empty()) {
            session().selection.selectWorkload(survey.healthy().front());
        }
        for (const WorkloadStory& story : survey.stories()) {
            if (story.workload.owner.name == workload) {
                session().selection.selectWorkload(story.workload.owner);
            }
        }
        Q_EMIT session().notifier.viewWanted(view);
        settle();
    }

    QString dump_;
};

} // namespace

int main(int count, char** arguments) {
    const QApplication application(count, arguments);
    QCommandLineParser parser;
    parser.addOptions(
        {{"looks", {}, "LOOKS"}, {"size", {}, "SIZE", "1366x768"}, {"dump", {}, "FILE"}, {"only", {}, "NAMES"}});
    parser.process(application);
    const QTemporaryDir noClusters;
    qputenv("KUBECONFIG", QFile::encodeName(noClusters.filePath("none")));
    const QDir folder(parser.positionalArguments().value(0));
    const QSize size(parser.value("size").section('x', 0, 0).toInt(), parser.value("size").section('x', 1).toInt());
    Studio studio(parser.value("dump"));
    for (const Studio::Shot& shot : studio.shots()) {
        if (parser.isSet("only") && !parser.value("only").split(',').contains(shot.name)) {
            continue;
        }
        for (const QString& look : parser.isSet("looks") ? parser.value("looks").split(',') : QStringList(shot.look)) {
            studio.take(shot, look, size,
                        folder.filePath(shot.name + (parser.isSet("looks") ? '-' + look : QString()) + ".png"));
        }
    }
}
