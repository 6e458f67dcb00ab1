#pragma once

#include "diagnosis/Cause.h"
#include "framework/Scheduler.h"
#include "history/Reel.h"

namespace schedscope::history {

/// How many pods waited over time, by cause, and what happened meanwhile.
class Backlog {
public:
    struct Sample {
        Time at;
        std::map<CauseCode, std::size_t> waiting;
    };

    struct Mark {
        enum class Type : std::uint8_t { NodeCame, NodeWent, Preempted };

        Time at;
        Type type;
        std::string name;
    };

    /// Goes on to the end of the reel, and forgets what is before its start. Throws Cancelled if `progress` does.
    void extend(const Scheduler& scheduler, const Reel& reel, const Progress& progress);

    const std::vector<Sample>& samples() const { return samples_; }
    const std::vector<Mark>& marks() const { return marks_; }
    /// The causes, that with the most waiting first.
    std::vector<CauseCode> causes() const;

private:
    /// A pod is judged again only when it changes, as it does when the scheduler's answer does.
    struct Verdict {
        Document pod;
        CauseCode code;
    };

    void sample(const Scheduler& scheduler, const ClusterPtr& cluster, const std::function<void()>& pause);

    std::vector<Sample> samples_;
    std::vector<Mark> marks_;
    std::map<SymbolPair, Verdict> verdicts_;
};

} // namespace schedscope::history
