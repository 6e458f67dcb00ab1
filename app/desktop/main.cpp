#include "desktop/MainWindow.h"
#include "desktop/Samples.h"
#include "workspace/About.h"
#include "workspace/Memory.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QIcon>

int main(int count, char** arguments) {
    schedscope::preferLargePages();
    using namespace schedscope::desktop;
    // These need no display, and must answer where there is none.
    if (count == 2 && QStringList{"-h", "--help", "-v", "--version"}.contains(arguments[1])) {
        qputenv("QT_QPA_PLATFORM", "minimal");
    }
    const QApplication application(count, arguments);
    QApplication::setApplicationName("schedscope");
    QApplication::setApplicationDisplayName("Schedscope");
    QApplication::setApplicationVersion(QString::fromStdString(schedscope::versionText()));
    QApplication::setDesktopFileName("io.schedscope.Schedscope");
    QApplication::setWindowIcon(QIcon(":/resources/icons/schedscope.svg"));

    QCommandLineParser parser;
    parser.setApplicationDescription(MainWindow::tr("Shows why Kubernetes pods are Pending."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"sample", MainWindow::tr("Start on the first built-in sample.")});
    parser.addOption({"context", MainWindow::tr("Connect to this context of the kubeconfig, read-only."), "NAME"});
    parser.addOption({"lesson", MainWindow::tr("Start this lesson."), "FILE"});
    QCommandLineOption request("request", {}, "JSON");
    request.setFlags(QCommandLineOption::HiddenFromHelp);
    parser.addOption(request);
    parser.addPositionalArgument("FILE", MainWindow::tr("Dumps or manifests: files, folders or archives."),
                                 "[FILE...]");
    parser.process(application);

    MainWindow window;
    window.show();
    window.listenForRequests();
    if (parser.isSet(request)) {
        window.takeRequest(parser.value(request).toUtf8());
    } else if (parser.isSet("lesson")) {
        window.lessons().open(parser.value("lesson"));
    } else if (parser.isSet("context")) {
        window.session().opener.connectTo({.context = parser.value("context").toStdString()});
    } else if (!parser.positionalArguments().empty()) {
        window.session().opener.openFiles(parser.positionalArguments());
    } else if (parser.isSet("sample")) {
        Sample::all().front().openIn(window.session().opener);
    }
    return QApplication::exec();
}
