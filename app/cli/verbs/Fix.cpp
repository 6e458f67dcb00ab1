#include "cli/Inquiry.h"
#include "cli/Verbs.h"
#include "diagnosis/KubeletCause.h"
#include "report/JsonLists.h"
#include "report/JsonReport.h"
#include "report/TextReport.h"
#include "simulation/Judge.h"

namespace schedscope::cli {

namespace {

void printReport(Sheet& out, const FixReport& report) {
    printAccount(out, report.title, report.account);
    printAdvice(out, report.advice);
}

Tally fixEverything(Command& command, Inquiry& inquiry) {
    const auto asJson = [&](JsonWriter& json) {
        writeObjects(json.key("workloads"), inquiry.stories(), [&](const WorkloadStory& story) {
            json.key("workload").text(story.workload.reference());
            writeFixReport(json, FixReport::of(inquiry.run(), story));
        });
    };
    const auto asText = [&, &query = command.options().query](Sheet& out) {
        if (inquiry.stories().empty()) {
            printEmptyQueue(out, *command.cluster(), query.ns, query.isFiltered());
        }
        for (const WorkloadStory& story : inquiry.stories()) {
            printReport(out, FixReport::of(inquiry.run(), story));
        }
    };
    command.timed([&] { return inquiry.stories().size(); });
    command.print(asJson, asText);
    return {inquiry.subject.pods.size(), !inquiry.isStuck()};
}

/// Whether the pod has a trouble of its own. If not, its workload's is told.
bool isTroubled(const Trace& trace) {
    return trace.boundPod ? !isReady(*trace.boundPod) && isFailing(*trace.cluster, *trace.boundPod)
                          : trace.outcome != Outcome::Schedulable || trace.pod.terminating;
}

} // namespace

Tally fix(Command& command) {
    Inquiry inquiry(command);
    const Subject& subject = inquiry.subject;
    if (subject.isEverything()) {
        return fixEverything(command, inquiry);
    }
    const Symbol& node = command.options().node;
    const bool isAboutPod = subject.isPod || (!node.empty() && !subject.pods.empty());
    const TracePtr trace =
        isAboutPod ? command.timed([&] { return judge(command.scheduler(), command.cluster(), *subject.pods.front()); })
                   : nullptr;
    FixReport report = command.timed([&] {
        if (trace && (!node.empty() || isTroubled(*trace))) {
            return FixReport::of(command.scheduler(), trace, {node});
        }
        return inquiry.stories().empty() ? FixReport::of(*subject.object, inquiry.causeOfObject())
                                         : FixReport::of(inquiry.run(), inquiry.stories().front());
    });
    if (trace) {
        report.pod = trace->pod.key();
        report.outcome = trace->outcome;
    }
    command.print([&](JsonWriter& json) { writeFixReport(json, report); },
                  [&](Sheet& out) { printReport(out, report); });
    return {.pods = 1,
            .allPlaced = subject.isPod
                             ? isPlaced(*trace) || awaitsNode(command.scheduler(), command.cluster(), trace->pod)
                             : !inquiry.isStuck()};
}

} // namespace schedscope::cli
