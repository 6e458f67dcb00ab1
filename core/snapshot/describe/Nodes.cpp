#include "model/Omission.h"
#include "model/Quantity.h"
#include "snapshot/describe/Readers.h"

#include <re2/re2.h>

namespace schedscope::describe {
namespace {

Document readTaint(const Line& line) {
    static const RE2 pattern(R"(([^=:\s]+)(?:=([^:\s]*))?:(\w+))");
    std::string key;
    std::string value;
    std::string effect;
    if (!RE2::FullMatch(line.text, pattern, &key, &value, &effect)) {
        throw line.isNot(Text::tr("a taint"));
    }
    return fieldsOf({{"key", key}, {"value", textOf(value)}, {"effect", effect}});
}

Document amountsOf(const Line& line, std::string_view cpu, std::string_view memory) {
    const auto amount = [&](std::string_view text) { return text == "0" ? Document() : quantityIn(line, text); };
    return fieldsOf({{"cpu", amount(cpu)}, {"memory", amount(memory)}});
}

} // namespace

Document readNode(const Section& node) {
    // A node whose kubelet has never reported goes on without any resources.
    const bool hasResources = !node["Allocatable"].fields().empty() || !node["System Info"].fields().empty();
    if (!node["Taints"] || !hasResources) {
        throw SyntaxError(node.lines().front().number,
                          Text::tr("this node lacks `Taints` or the indented lines under `Allocatable`: paste all of "
                                   "kubectl's text as it is"));
    }
    std::vector<Document> taints;
    std::ranges::transform(node["Taints"].entries(), std::back_inserter(taints), readTaint);
    const Section system = node["System Info"];
    const Document info = fieldsOf({{"kubeletVersion", textOf(system["Kubelet Version"])},
                                    {"operatingSystem", textOf(system["Operating System"])},
                                    {"architecture", textOf(system["Architecture"])}});
    const Document spec = fieldsOf({{"taints", listOf(std::move(taints))},
                                    {"unschedulable", isSet(node["Unschedulable"]) ? Document(true) : Document()},
                                    {"providerID", textOf(node["ProviderID"])}});
    const Document status = fieldsOf({{"capacity", resourcesOf(node["Capacity"])},
                                      {"allocatable", resourcesOf(node["Allocatable"])},
                                      {"conditions", conditionsOf(node["Conditions"])},
                                      {"nodeInfo", info}});
    return withOmission(fieldsOf({{"spec", spec}, {"status", status}}), Omission::Images);
}

PodTable readPodTable(const Section& node) {
    PodTable table;
    const Section pods = node["Non-terminated Pods"];
    for (const Line& line : pods.lines()) {
        // Each of the four amounts is followed by its percentage.
        if (const auto words = line.words(); words.size() >= 10 && words[3].ends_with("%)")) {
            table.rows.push_back({std::string(words[0]), std::string(words[1]),
                                  fieldsOf({{"requests", amountsOf(line, words[2], words[6])},
                                            {"limits", amountsOf(line, words[4], words[8])}}),
                                  ageIn(words.back())});
        }
    }
    std::vector<Document::Member> allocated;
    for (const Line& line : node["Allocated resources"].entries()) {
        if (const auto words = line.words(); words.size() >= 3 && Quantity::parse(words[1])) {
            allocated.push_back({words[0], words[1]});
        }
    }
    table.allocated = fieldsOf(std::move(allocated));
    table.isComplete = numberBefore(pods, "in") == Document(table.rows.size()) && !table.allocated.isNull();
    return table;
}

} // namespace schedscope::describe
