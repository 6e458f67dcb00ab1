#pragma once

#include "diagnosis/PodsInTheWay.h"

namespace schedscope {

/// What a change costs, on one scale for ranking. A fix that combines several adds them up.
namespace harm {
/// Writes what was evidently meant.
inline constexpr int slip = 10;
/// Loosens a number. Lowering a request starts here and grows with the cut.
inline constexpr int tuning = 20;
inline constexpr int cleanUp = 25;
/// For each change after the first.
inline constexpr int extraStep = 25;
/// Lets this pod in where it was kept out.
inline constexpr int exception = 30;
inline constexpr int newLabel = 35;
inline constexpr int hurry = 40;
inline constexpr int newNode = 45;
inline constexpr int weakerRule = 50;
/// Changes a node for every pod.
inline constexpr int sharedChange = 55;
/// Not for this workload's owner to decide alone: it harms others, or makes something up.
inline constexpr int lastResort = 90;
inline constexpr int preemption = lastResort;
inline constexpr int eviction = lastResort + 5;
inline constexpr int outage = lastResort + 20;
/// A last resort that defeats a safeguard or loses data.
inline constexpr int dangerous = 200;
} // namespace harm

/// One change that might clear one obstacle. Nothing is known of it until it has been tried.
struct Remedy {
    using SpecChange = std::function<Document(const Document& spec)>;

    /// Fixes that are made of the same kinds are alike, and only the best of them is offered.
    std::string_view kind;
    int harm = 0;
    Text title;
    /// Applied to the owner's template, or to a bare pod. It captures by value.
    SpecChange changeSpec = {};
    std::vector<Text> sideEffects = {};
    std::vector<std::string> edits = {};
    std::vector<std::string> commands = {};
    /// Somebody must do what no command does.
    bool needsManualStep = false;
    /// The workload whose manifest it changes, where `changeSpec` does not say so.
    const Object* changedObject = nullptr;
    /// Labels to take off the pod and its template.
    std::vector<Symbol> droppedLabels = {};
    /// The node that it opens to other pods too.
    Symbol openedNode = {};
    bool meansToPreempt = false;
    /// It is proved with the nodes that an autoscaler then adds.
    bool countsOnAutoscaler = false;

    /// Adds a line that is both an edit and, after `kubectl`, a command.
    Remedy& run(const std::string& line);
    /// Adds an edit that stands for work without a command.
    Remedy& describe(const std::string& line);
    Remedy& causing(Text sideEffect);
};

/// kubectl's arguments, quoted for a shell. Throws Error for an operand that kubectl would take for a flag.
std::string commandLine(std::vector<std::string> operands, const Symbol& ns = {},
                        const std::vector<std::string>& flags = {});
std::string patchLine(std::string_view type, const Symbol& ns, const Symbol& name, const Document& patch,
                      std::string_view patchType = {});
/// The pipeline that deletes an object and creates it again with a patch.
std::string recreationCommand(std::string_view type, const Symbol& ns, const Symbol& name, const Document& patch,
                              const std::vector<std::string>& patchFlags = {},
                              const std::vector<std::string>& replaceFlags = {});

/// One plugin's refusal of the node that a search aims at, and the remedies that are proposed for it.
struct Obstacle {
    const Decision& decision;
    NodeIndex index;
    Rejection rejection;
    std::vector<Remedy>& remedies;
    /// How many of the workload's pods are left without a node, this one among them.
    std::int64_t podsLeft = 1;

    const Cluster& cluster() const { return *decision.cluster; }
    const Pod& pod() const { return decision.pod; }
    const Node& node() const { return cluster().nodes()[index]; }
    Remedy& propose(Remedy remedy) const { return remedies.emplace_back(std::move(remedy)); }
};

/// For a claim that does not exist: another with nearly its name.
void proposeOtherClaim(const Obstacle& obstacle, Kind kind, const Symbol& written);
/// Scales down the workload that holds `what`, unless it is the pod's own.
void proposeStopping(const Obstacle& obstacle, const std::optional<Owner>& holder, const Text& what);
Remedy toEvict(const Cluster& cluster, const PodsInTheWay& inTheWay);

/// A whole command for advice. Empty where a name would be taken for a flag.
std::vector<std::string> kubectl(const std::vector<std::string>& operands, const Symbol& ns = {},
                                 const std::vector<std::string>& flags = {});

/// The largest amount that people would write and that is no more than this: 1400m for 1430m, 13Gi for 14025Mi.
std::int64_t roundedDown(const Symbol& resource, std::int64_t amount);
std::int64_t roundedUp(const Symbol& resource, std::int64_t amount);
Quantity quantityOf(const Symbol& resource, std::int64_t amount);

} // namespace schedscope
