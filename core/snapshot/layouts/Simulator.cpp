// kube-scheduler-simulator exports: one document with a list for each kind, and the scheduler's configuration.

#include "snapshot/FileContents.h"
#include "snapshot/layouts/Layout.h"

namespace schedscope {
namespace {

constexpr std::string_view listKeys[] = {"pods",           "nodes",           "pvs",       "pvcs",
                                         "storageClasses", "priorityClasses", "namespaces"};

} // namespace

std::optional<Kind> kindUnderKey(std::string_view key) {
    return contains(listKeys, key) ? kindCalled(key) : std::nullopt;
}

bool readExportEnvelope(const Document& envelope, const std::string& file, FileContents& contents) {
    const auto mentions = [&](std::string_view key) {
        return std::ranges::any_of(envelope.members(),
                                   [&](const Document::Member& member) { return member.key.text() == key; });
    };
    if (!mentions("nodes") || !mentions("pods")) {
        return false;
    }
    for (const std::string_view key : listKeys) {
        if (const auto kind = kindUnderKey(key); kind && mentions(key)) {
            contents.kinds.add(*kind);
        }
    }
    // The export writes Go's structure out in full, and may leave the type blank.
    if (const Document& configuration = envelope["schedulerConfig"]; !configuration.members().empty()) {
        contents.dump.configuration = {configuration.with({"kind"}, "KubeSchedulerConfiguration")
                                           .with({"apiVersion"}, "kubescheduler.config.k8s.io/v1"),
                                       {file + ": schedulerConfig", {}}};
    }
    return true;
}

} // namespace schedscope
