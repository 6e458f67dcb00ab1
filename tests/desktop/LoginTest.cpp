#include "desktop/WindowFixture.h"

using namespace schedscope;
using namespace schedscope::testing;

class LoginTest : public WindowFixture {
    Q_OBJECT

private Q_SLOTS:
    void showsWhatThePluginSaysWhileItRuns() {
        // It fails once `done` exists, and so no connection is ever made.
        const std::string plugin = scratch_.write("plugin", R"(
printf '\033[1mOpen\033[0m <b>https://login.invalid</b>\r\n\nand enter AB-12\n' >&2
until [ -e "$(dirname "$0")/done" ] || [ ! -e "$0" ]; do sleep 0.05; done
exit 1
)");
        const std::string kubeconfig = scratch_.write("kubeconfig", R"(
current-context: it
contexts: [{name: it, context: {cluster: it, user: it}}]
clusters: [{name: it, cluster: {server: "https://127.0.0.1:1"}}]
users: [{name: it, user: {exec: {command: sh, args: [")" + plugin + R"("]}}}]
)");
        session().opener.connectTo({.kubeconfigs = {kubeconfig}});
        QTRY_COMPARE(banner("login"),
                     QString("The credential plugin says:\nOpen <b>https://login.invalid</b>\nand enter AB-12"));
        QVERIFY(session().isBusy());

        scratch_.write("done", "");
        QTRY_VERIFY(banner("error").contains("ended with status 1"));
        openShop();
        QVERIFY(banner("login").isEmpty());
    }
};

REGISTER_TEST(LoginTest, QApplication)
#include "LoginTest.moc"
