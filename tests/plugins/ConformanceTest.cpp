#include "support/Recording.h"

#include <QDirIterator>

using namespace schedscope;
using namespace schedscope::testing;

/// Holds the engine to what the real kube-scheduler said.
class ConformanceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void agreesWithTheCorpus_data() { addFiles("corpus", "*.jsonl.gz"); }
    void agreesWithTheCorpus() {
        QFETCH(const QString, path);
        const auto recordings = Recording::readAll(path.toStdString());
        QVERIFY(!recordings.empty());
        for (const Recording& recording : recordings) {
            if (recording.source.has("extenders")) {
                continue; // test_recorded.py serves them.
            }
            for (const auto form : {Recording::Form::Stored, Recording::Form::Typed}) {
                const std::string differences = recording.differencesIn(recording.open(form));
                QVERIFY2(differences.empty(), differences.c_str());
            }
        }
    }

    void givesTheMessagesOfObservedClusters_data() { addFiles("scenarios/observed", "*.json.gz"); }
    void givesTheMessagesOfObservedClusters() {
        QFETCH(const QString, path);
        const Workspace world = Workspace::open({.files = {path.toStdString()}, .kubeVersion = Version{1, 34, 3}});
        QVERIFY(!world.queue().empty());
        for (const Pod* waiting : world.queue()) {
            QVERIFY(waiting->lastRefusal);
            COMPARE_TEXT(judged(world, waiting->key())->message, waiting->lastRefusal->message);
        }
    }

    void noticesAWrongVerdict() {
        const Recording recording = Recording::readAll(pathOf("data/layouts-expected.jsonl.gz")).front();
        const Workspace older =
            Workspace::open({.files = {pathOf("data/layouts/get.json")}, .kubeVersion = Version{1, 31, 0}});
        VERIFY_HAS(recording.differencesIn(older), "data/report message");
    }

private:
    static void addFiles(std::string_view folder, const QString& pattern) {
        QTest::addColumn<QString>("path");
        const QDir root(shown(pathOf(folder)));
        for (QDirIterator files(root.path(), {pattern}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString path = files.next();
            QTest::newRow(qPrintable(root.relativeFilePath(path))) << path;
        }
    }
};

REGISTER_TEST(ConformanceTest, QCoreApplication)
#include "ConformanceTest.moc"
