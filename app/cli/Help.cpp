#include "cli/Help.h"

#include "whatif/WhatIf.h"

#include <fmt/format.h>

namespace schedscope::cli {

namespace {

constexpr std::pair<std::string_view, std::string_view> examples[] = {
    {"", "explain -A"},
    {"", "fix deployment/web -n shop"},
    {"", "explain -f support-bundle.tar.gz"},
    {"explain", "explain -A"},
    {"explain", "explain pod web-0 -n shop --node worker-2"},
    {"explain", "explain pvc/data -n shop"},
    {"explain", "explain deployment/web --with web.yaml --exit-code"},
    {"fix", "fix -A"},
    {"fix", "fix deployment/web -n shop"},
    {"fix", "fix web-0 --node worker-2"},
    {"simulate", "simulate -A --edit 'drain worker-1'"},
    {"simulate", "simulate --with release.yaml --exit-code"},
    {"capacity", "capacity deployment/web --max 100"},
    {"compare", "compare -A --edit 'taint nodes worker-1 gpu=true:NoSchedule'"},
    {"compare", "compare -A --against-version 1.35"},
    {"check", "check drain worker-1"},
    {"check", "check drain --rolling --surge 1"},
    {"check", "check outage --by kubernetes.io/hostname"},
    {"check", "check apply release.yaml -o junit"},
    {"size", "size --survive topology.kubernetes.io/zone"},
    {"snapshot", "snapshot --to cluster.yaml.gz"},
    {"snapshot", "snapshot -f must-gather.tar.gz"},
    {"snapshot", "snapshot --redact --to shared.yaml"},
    {"record", "record --to night.rec --keep 24h"},
    {"record", "record -f night.rec --redact --to shared.rec"},
    {"history", "history -f night.rec"},
    {"history", "history deployment/web -f night.rec"},
    {"bind", "bind web-0 worker-2 --dry-run=server"},
    {"schedule", "schedule --scheduler-name custom-scheduler --preempt"},
    {"open", "open deployment/web -f cluster.yaml"},
    {"lesson", "lesson taints.yaml"},
    {"lesson", "lesson taints.yaml --step 2 --to cluster.yaml"},
    {"help", "help explain"},
    {"version", "version"},
};

} // namespace

std::vector<std::string> examplesOf(std::string_view verb) {
    std::vector<std::string> commands;
    for (const auto& [owner, command] : examples) {
        if (owner == verb) {
            commands.emplace_back(command);
        }
    }
    return commands;
}

std::string helpFooter(std::string_view verb, bool takesEdits) {
    std::string footer = "Examples:";
    for (const std::string& command : examplesOf(verb)) {
        footer += "\n  kubectl schedscope " + command;
    }
    if (takesEdits) {
        footer += fmt::format("\n\nEdits, for --edit:\n  {}", fmt::join(editSynopses(), "\n  "));
    }
    return footer;
}

} // namespace schedscope::cli
