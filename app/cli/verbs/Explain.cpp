#include "cli/Inquiry.h"
#include "cli/Verbs.h"
#include "diagnosis/PodCause.h"
#include "diagnosis/Summary.h"
#include "presentation/Remarks.h"
#include "report/CheckOutput.h"
#include "report/HistoryReport.h"
#include "report/JsonReport.h"
#include "report/TextReport.h"
#include "simulation/Judge.h"

namespace schedscope::cli {

namespace {

/// What `explain` keeps of all its pods. Their traces are too large to keep.
struct QueueSummary {
    ReplicaGroups groups;
    bool allPlaced = true;
};

class Explanation {
public:
    explicit Explanation(Command& command)
        : command_(command), options_(command.options()), inquiry_(command), subject_(inquiry_.subject),
          askedNode_(subject_.object != nullptr && subject_.object->kind == Kind::Node ? subject_.object->name
                                                                                       : options_.node) {
        if (!askedNode_.empty()) {
            nodeNamed(*command.cluster(), askedNode_); // Throws before anything is printed.
        }
        laterHarm_ = harmYetToCome(command.scheduler(), command.cluster(), command.workspace().edits);
    }

    Tally run() {
        command_.print([this](JsonWriter& json) { write(json); }, [this](Sheet& out) { print(out); });
        return {subject_.pods.size(),
                !laterHarm_ &&
                    (subject_.isPod ? summary_.allPlaced ||
                                          awaitsNode(command_.scheduler(), command_.cluster(), *subject_.pods.front())
                                    : !inquiry_.isStuck())};
    }

private:
    /// Judges each pod alone. With `take`, the traces go there in the order of the pods.
    void judgeAll(const std::function<void(const TracePtr&)>& take = {}) {
        summary_ = {};
        auto nextPod = subject_.pods.begin();
        const Digest digest = [&](const TracePtr& trace) {
            return [&, group = ReplicaGroup::of(*trace), placed = isPlaced(*trace), kept = take ? trace : nullptr] {
                summary_.allPlaced = summary_.allPlaced && placed;
                summary_.groups.add(**nextPod++, group);
                if (kept) {
                    take(kept);
                }
            };
        };
        command_.cycleTime = judgeEach(command_.scheduler(), command_.cluster(), subject_.pods, digest);
    }

    void write(JsonWriter& json) {
        if (const history::Transition* ending = command_.endOfWait()) {
            writeEndOfWait(json, *ending);
        }
        json.key("pods").beginList();
        judgeAll([&](const TracePtr& trace) { writeExplanation(json, *trace, askedNode_); });
        json.endList();
        writeGroups(json, summary_.groups);
        writeWorkloads(json, inquiry_.stories());
        std::set<const batch::Ticket*> told;
        for (const WorkloadStory& story : inquiry_.stories()) {
            told.insert(inquiry_.run().queued().ticketOf(story.workload.object));
        }
        std::ranges::for_each(subject_.pods,
                              [&](const Pod* pod) { told.insert(inquiry_.run().queued().ticketOf(pod)); });
        writeQueued(json, inquiry_.run(), subject_.pods,
                    [&](const batch::Ticket& ticket) { return told.contains(&ticket); });
        if (subject_.object != nullptr) {
            writeCause(json, inquiry_.causeOfObject());
        }
        if (laterHarm_) {
            writeImpact(json, *laterHarm_);
        }
        json.key("waitingElsewhere").number(countWaitingElsewhere(*command_.cluster(), options_.query));
        writeBypassed(json, subject_.isEverything() ? podsThatBypassed(*command_.cluster(), options_.query)
                                                    : std::vector<const Pod*>());
    }

    void print(Sheet& out) {
        if (const history::Transition* ending = command_.endOfWait()) {
            printEndOfWait(out, *ending);
        }
        if (subject_.isPod) {
            judgeAll([&](const TracePtr& trace) { printPod(out, trace); });
        } else if (subject_.object != nullptr) {
            printObject(out);
        } else {
            printWorkloads(out);
        }
        if (options_.format == Options::Format::Wide && !subject_.pods.empty()) {
            printWideQueue(out, *command_.cluster(), subject_.pods, summary_.groups);
        }
        if (laterHarm_) {
            out.heading(Text::tr("Once the change has run its course: %1", describeHarm(*laterHarm_)));
            printImpact(out, *laterHarm_);
        }
    }

    void printWorkloads(Sheet& out) {
        // A story judges the one pod that it needs.
        if (options_.format == Options::Format::Wide || options_.printsTimings) {
            judgeAll();
        }
        if (subject_.isEverything()) {
            printEverything(out);
        } else {
            std::ranges::for_each(inquiry_.stories(), [&](const WorkloadStory& story) { printWorkload(out, story); });
        }
    }

    void printPod(Sheet& out, const TracePtr& trace) {
        const Cause cause = causeOf(*trace);
        printAccount(out, Text::join({trace->pod.key(), nameOf(trace->outcome)}, ": "), accountOf(*trace, cause));
        // The pod alone may be fine where its workload is not.
        if (const Workload& workload = subject_.workloads.front();
            workload.desired > 1 && trace->outcome == Outcome::Schedulable) {
            printAccount(out, titleOf(inquiry_.stories().front()), inquiry_.stories().front().account());
        }
        printChain(out, cause);
        // Whoever reads a ticket cannot run `fix`.
        if (options_.printsDocument() && trace->outcome != Outcome::Schedulable) {
            printAdvice(out, findFixes(command_.scheduler(), trace));
        }
        printTrace(out, *trace);
    }

    void printWorkload(Sheet& out, const WorkloadStory& story) {
        printAccount(out, titleOf(story), story.account());
        printChain(out, story.cause);
        if (options_.printsDocument()) {
            printAdvice(out, findFixes(inquiry_.run(), story));
        }
        if (story.pod != nullptr && story.pod->refusal().empty()) {
            printTrace(out, *judge(command_.scheduler(), story.cluster, *story.pod));
        } else if (!askedNode_.empty() && !subject_.pods.empty()) {
            printNodeQuestion(
                out,
                NodeQuestion(*judge(command_.scheduler(), command_.cluster(), *subject_.pods.front()), askedNode_));
        }
    }

    void printTrace(Sheet& out, const Trace& trace) const {
        if (!askedNode_.empty()) {
            printNodeQuestion(out, NodeQuestion(trace, askedNode_));
        }
        printEvidence(out, trace);
    }

    void printObject(Sheet& out) {
        const Cause cause = inquiry_.causeOfObject();
        printAccount(out, referenceTo(*subject_.object), accountOf(cause, {}));
        printChain(out, cause);
        std::vector<Sheet::Row> rows;
        std::set<std::string> told;
        judgeAll([&](const TracePtr& trace) {
            const auto owner = Owner::of(trace->pod, *trace->cluster);
            if (const std::string name = owner ? owner->ns.str() + '/' + owner->str() : trace->pod.key();
                told.insert(name).second) {
                const Text refusal = askedNode_.empty() ? causeOf(*trace).headline
                                                        : detailOn(*trace, nodeNamed(*trace->cluster, askedNode_));
                rows.push_back({{name}, {refusal.empty() ? Text::tr("fits here") : refusal}});
            }
        });
        if (!rows.empty()) {
            out.heading(Text::tr("Waiting for a node"));
            out.table({}, rows, 2);
        }
    }

    void printEverything(Sheet& out) {
        constexpr std::size_t mostReports = 20;
        const std::vector<RootCause> roots = RootCause::allOf(inquiry_.run(), inquiry_.stories());
        if (!roots.empty()) {
            printRootCauses(out, roots);
            std::vector<Doubt> doubts;
            std::ranges::for_each(inquiry_.stories(), [&](const auto& story) { addDoubts(doubts, story.doubts); });
            printDoubts(out, doubts);
        }
        if (subject_.pods.empty() && std::ranges::none_of(inquiry_.stories(), &WorkloadStory::isStuck)) {
            printEmptyQueue(out, *command_.cluster(), options_.query.ns, options_.query.isFiltered());
        }
        for (const RootCause& root :
             std::span(roots).first(options_.printsDocument() ? std::min(roots.size(), mostReports) : 0)) {
            if (const WorkloadStory& story = *root.stories.front(); story.cause.code != CauseCode::Fits) {
                printAccount(out, titleOf(story), story.account());
                printAdvice(out, findFixes(inquiry_.run(), story));
            }
        }
    }

    Command& command_;
    const Options& options_;
    Inquiry inquiry_;
    const Subject& subject_;
    Symbol askedNode_;
    QueueSummary summary_;
    std::optional<Impact> laterHarm_;
};

} // namespace

Tally explain(Command& command) {
    return Explanation(command).run();
}

} // namespace schedscope::cli
