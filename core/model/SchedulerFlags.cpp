#include "model/SchedulerFlags.h"

#include "model/Strings.h"

namespace schedscope {

bool isNamedLikeScheduler(std::string_view podName) {
    return podName.starts_with("kube-scheduler-") || podName.starts_with("openshift-kube-scheduler-");
}

SchedulerFlags SchedulerFlags::of(const Object& object) {
    if (object.kind != Kind::Pod || !isNamedLikeScheduler(object.name.view()) ||
        (object.ns != "kube-system" && object.ns != "openshift-kube-scheduler") ||
        object.document["spec"]["containers"].items().empty()) {
        return {};
    }
    std::vector<std::string_view> words;
    for (const std::string_view field : {"command", "args"}) {
        const Document& list = object.document["spec"]["containers"].items().front()[field];
        for (const Document& word : list.type() == Document::Type::List ? list.items() : std::span<const Document>()) {
            words.push_back(word.type() == Document::Type::String ? word.text() : "");
        }
    }
    SchedulerFlags flags;
    for (auto word = words.begin(); word != words.end(); ++word) {
        const std::string_view name = word->substr(0, word->find('='));
        const std::string_view value = name != *word             ? word->substr(name.size() + 1)
                                       : word + 1 == words.end() ? ""
                                                                 : word[1];
        if (name == "--config") {
            flags.configurationFile = value;
        } else if (name == "--feature-gates") {
            flags.featureGates.append(flags.featureGates.empty() ? "" : ",").append(value);
        }
    }
    return flags;
}

std::vector<std::string> SchedulerFlags::words() const {
    std::vector<std::string> all;
    if (!configurationFile.empty()) {
        all.push_back("--config=" + configurationFile);
    }
    if (!featureGates.empty()) {
        all.push_back("--feature-gates=" + featureGates);
    }
    return all;
}

} // namespace schedscope
