#include "kube/Proxy.h"

#include "support/Worlds.h"

using namespace schedscope;
using namespace schedscope::testing;

class ProxyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsNoProxyAsGoDoes() {
        const struct {
            const char* host;
            const char* noProxy;
            bool isDirect;
        } cases[] = {
            {"api.corp.test", "", false},
            {"api.corp.test", "*", true},
            {"api.corp.test", "other.test, * ", true},
            {"api.corp.test", "corp.test", true},
            {"api.corp.test", ".corp.test", true},
            {"api.corp.test", "*.corp.test", true},
            {"API.corp.test", "a.test , *.CORP.test", true},
            {"corp.test", "corp.test", true},
            {"corp.test", ".corp.test", false},
            {"corp.test", "*.corp.test", false},
            {"mycorp.test", "corp.test", false},
            {"api.corp.test", "*corp.test", false},
            {"api.corp.test", "api.corp.test:6443", true},
            {"api.corp.test", "*.corp.test:6443", true},
            {"api.corp.test", "api.corp.test:443", false},
            {"api.corp.test", ":6443,.,/,/8", false},
            {"192.0.2.7", "192.0.2.7", true},
            {"192.0.2.7", "192.0.2.7:6443", true},
            {"192.0.2.7", "192.0.2.7:443", false},
            {"192.0.2.7", "192.0.2.0/29", true},
            {"192.0.2.8", "192.0.2.0/29", false},
            {"192.0.2.7", "192.0.2.0/33", false},
            {"192.0.2.7", "0.0.0.0/0", true},
            {"192.0.2.7", "::/0", false},
            {"192.0.2.7", "2.7", false},
            {"[2001:db8::1]", "2001:db8:0::1", true},
            {"[2001:db8::1]", "[2001:db8::1]:6443", true},
            {"[2001:db8::1]", "[2001:db8::1]:443", false},
            {"[2001:db8::1]", "2001:db8::/32", true},
            {"[2001:db8::1]", "::/0", true},
            {"[2001:db8::1]", "0.0.0.0/0", false},
            {"localhost", "", true},
            {"127.3.2.1", "", true},
            {"[::1]", "", true},
            {"127.corp.test", "", false},
        };
        for (const auto& [host, noProxy, isDirect] : cases) {
            QVERIFY2(bypassesProxy(host, "6443", noProxy) == isDirect,
                     fmt::format("{} in `{}`", host, noProxy).c_str());
        }
    }
};

REGISTER_TEST(ProxyTest, QCoreApplication)
#include "ProxyTest.moc"
