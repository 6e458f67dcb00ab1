#pragma once

#include "support/Testing.h"

namespace schedscope::testing {

/// A base for tests that drive the cluster of KUBECONFIG with kubectl. A command that fails fails the test.
class LiveCluster {
protected:
    std::string kubectl(const std::string& arguments) {
        const int status = folder_.shell("kubectl " + arguments);
        [&] { QVERIFY2(status == 0, folder_.err.c_str()); }();
        return folder_.out;
    }
    void create(const std::string& manifests) {
        kubectl("create -f " + folder_.write("new.yaml", shown(manifests).replace("--- ", "---\n").toStdString()));
    }
    std::string nodeOf(const std::string& name) { return kubectl("get pod -o jsonpath={.spec.nodeName} " + name); }

private:
    Scratch folder_;
};

} // namespace schedscope::testing
