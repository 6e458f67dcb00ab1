#include "framework/CoverageCheck.h"

namespace schedscope {
namespace {

/// More pods can only fill nodes, so they matter to a pod that fits, or that a plugin refuses for want of pods.
bool dependsOnOtherPods(const Trace& trace) {
    return trace.cycleOutcome != Outcome::Unschedulable ||
           std::ranges::any_of(trace.filters, [&](const FilterRun& run) {
               const RegisteredPlugin* plugin =
                   run.refusesAny() ? findPlugin(trace.configuration->knownPlugins, run.name) : nullptr;
               const auto code = plugin == nullptr ? std::nullopt : plugin->info.wantsMorePods;
               return code && run.gives(*code) && std::ranges::any_of(trace.firstFailures, [&](Failure failure) {
                          return failure.verdict.code() == code && &trace.filters[failure.filter] == &run;
                      });
           });
}

} // namespace

void checkPodsCollected(CoverageCheck& check) {
    const Coverage& coverage = check.cluster.coverage();
    // The nodes of `kubectl describe` list their pods.
    const bool hasOnlyTables =
        coverage.isDescribed && !coverage.has(Kind::Pod) && !check.cluster.placedPods().namespaces().empty();
    if (hasOnlyTables || !dependsOnOtherPods(check.trace)) {
        return;
    }
    const Text consequence = Text::tr("nodes may be fuller than they look");
    if (coverage.podsSampled) {
        check.doubt(Text::tr("The dump has only a sample of the pods, so %1", consequence));
    } else if (!coverage.podNamespaces) {
        check.need({Kind::Pod}, consequence);
    } else if (coverage.isLive) {
        check.doubt(Text::tr("The server shows the pods of only the namespace %1, so %2",
                             *coverage.podNamespaces->begin(), consequence));
    } else {
        check.doubt(Text::tr("The dump has the pods of only some namespaces (%1), so %2",
                             Text::list(textsOf(*coverage.podNamespaces)), consequence));
    }
}

void CoverageCheck::need(const std::vector<Kind>& kinds, const Text& consequence) {
    std::vector<Text> missing;
    std::vector<Text> partial;
    for (const Kind kind : kinds) {
        if (!cluster.coverage().has(kind)) {
            // Objects that no server stored say nothing about the rest of their kind.
            const bool hasSome = kind != Kind::Pod && !cluster.coverage().isLive && cluster.count(kind) > 0;
            (hasSome ? partial : missing).emplace_back(infoOf(kind).plural);
        }
    }
    if (const Text list = Text::list(missing, missing.size()); !missing.empty()) {
        doubt(cluster.coverage().isLive ? Text::tr("The server forbids or does not serve %1, so %2", list, consequence)
                                        : Text::tr("The dump has no %1, so %2", list, consequence));
    } else if (!partial.empty()) {
        doubt(Text::tr("The dump may lack some %1, so %2", Text::list(partial, partial.size()), consequence));
    }
}

} // namespace schedscope
