#include "history/Drift.h"

#include "diagnosis/Cause.h"

namespace schedscope::history {
namespace {

std::vector<std::string> changedFields(const Document& before, const Document& after) {
    std::set<std::string> fields;
    const auto compare = [&](const Document& first, const Document& second, const std::string& prefix) {
        for (const Document* side : {&first, &second}) {
            for (const auto& [key, value] : side->members()) {
                if (first[key.text()] != second[key.text()]) {
                    fields.insert(prefix + std::string(key.text()));
                }
            }
        }
    };
    const auto rest = [](const Document& whole) {
        return whole.with({"metadata"}, {}).with({"spec"}, {}).with({"status"}, {}).with({"apiVersion"}, {});
    };
    compare(rest(before), rest(after), "");
    compare(before["spec"], after["spec"], "spec.");
    compare(before["metadata"]["labels"], after["metadata"]["labels"], "metadata.labels.");
    compare(before["status"]["allocatable"], after["status"]["allocatable"], "status.allocatable.");
    return {fields.begin(), fields.end()};
}

} // namespace

std::vector<Drift> Drift::between(const Cluster& before, const Cluster& after) {
    std::vector<Drift> all;
    for (const KindInfo& info : allKinds()) {
        if (info.kind == Kind::Pod || info.kind == Kind::Event || info.kind == Kind::ReplicaSet ||
            before.coverage().has(info.kind) != after.coverage().has(info.kind)) {
            continue;
        }
        for (const Object* old : before.all(info.kind)) {
            const Object* now = after.find(info.kind, old->ns, old->name);
            if (now == nullptr) {
                all.push_back({referenceTo(*old), "removed"});
            } else if (auto fields = changedFields(old->document, now->document); !fields.empty()) {
                all.push_back({referenceTo(*old), "changed", std::move(fields)});
            }
        }
        for (const Object* now : after.all(info.kind)) {
            if (before.find(info.kind, now->ns, now->name) == nullptr) {
                all.push_back({referenceTo(*now), "added"});
            }
        }
    }
    return all;
}

} // namespace schedscope::history
