// Namespaces, and the small kinds that set rules for pods.

#include "model/Omission.h"
#include "model/Quantity.h"
#include "model/Strings.h"
#include "snapshot/describe/Readers.h"

namespace schedscope::describe {

Document readPriorityClass(const Section& priorityClass) {
    return fieldsOf({{"value", numberOf(priorityClass["Value"])},
                     {"globalDefault", isSet(priorityClass["GlobalDefault"])},
                     {"preemptionPolicy", textOf(priorityClass["PreemptionPolicy"])}});
}

Document readQuota(const Section& quota) {
    std::vector<Document::Member> used;
    std::vector<Document::Member> hard;
    for (const Line& line : quota.lines()) {
        if (const auto words = line.words();
            words.size() == 3 && Quantity::parse(words[1]) && Quantity::parse(words[2])) {
            used.push_back({words[0], words[1]});
            hard.push_back({words[0], words[2]});
        }
    }
    std::vector<Document> scopes;
    for (const std::string_view scope : split(quota["Scopes"].value(), ',')) {
        scopes.emplace_back(trimmed(scope));
    }
    const Document limits = fieldsOf(std::move(hard));
    return withOmission(fieldsOf({{"spec", fieldsOf({{"hard", limits}, {"scopes", listOf(std::move(scopes))}})},
                                  {"status", fieldsOf({{"hard", limits}, {"used", fieldsOf(std::move(used))}})}}),
                        Omission::Spec);
}

Document readLimitRange(const Section& range) {
    constexpr std::string_view columns[] = {"min", "max", "defaultRequest", "default", "maxLimitRequestRatio"};
    std::vector<Document> limits;
    for (const Line& line : range.lines()) {
        const auto words = line.words();
        if (words.size() != 2 + std::size(columns) ||
            (words[0] != "Container" && words[0] != "Pod" && words[0] != "PersistentVolumeClaim")) {
            continue;
        }
        // An item has one row for each of its resources.
        const auto hasResource = [&](std::string_view column) { return limits.back()[column].has(words[1]); };
        if (limits.empty() || limits.back()["type"].text() != words[0] || std::ranges::any_of(columns, hasResource)) {
            limits.push_back(Document::mapping({{"type", words[0]}}));
        }
        for (std::size_t column = 0; column < std::size(columns); ++column) {
            if (const std::string_view cell = words[2 + column]; cell != "-") {
                limits.back() = limits.back().with({columns[column], words[1]}, quantityIn(line, cell));
            }
        }
    }
    return Document().with({"spec", "limits"}, Document::list(std::move(limits)));
}

Document readBudget(const Section& budget) {
    const Section status = budget["Status"];
    return fieldsOf({{"spec", fieldsOf({{"minAvailable", numberOrText(budget["Min available"].value())},
                                        {"maxUnavailable", numberOrText(budget["Max unavailable"].value())},
                                        {"selector", selectorOf(budget["Selector"])}})},
                     {"status", fieldsOf({{"disruptionsAllowed", numberOf(status["Allowed disruptions"])},
                                          {"currentHealthy", numberOf(status["Current"])},
                                          {"desiredHealthy", numberOf(status["Desired"])},
                                          {"expectedPods", numberOf(status["Total"])}})}});
}

Document readService(const Section& service) {
    return fieldsOf({{"spec", fieldsOf({{"selector", labelsOf(service["Selector"])}})}});
}

Document readNamespace(const Section& ns) {
    return Document().with({"status", "phase"}, textOf(ns["Status"]));
}

} // namespace schedscope::describe
