#include "framework/CoverageCheck.h"
#include "framework/FilterPlugin.h"
#include "model/Fields.h"
#include "model/Names.h"
#include "model/Strings.h"
#include "model/Wrapping.h"
#include "plugins/DynamicResources/ExtendedResources.h"
#include "plugins/NodeResources/Scoring.h"
#include "plugins/Registry.h"

#include <forward_list>

namespace schedscope::plugins {
namespace {

/// The pod slot, CPU and memory, which every pod has a need for. Other resources follow them.
enum FixedNeed : std::uint8_t { PodSlot, Cpu, Memory, FixedNeeds };

/// A verdict has one bit for each need.
constexpr std::size_t mostNeeds = Verdict::causeBits - 1;
/// What is free on one node, need by need. The rest are apart, so that most pods' rooms stay in registers.
struct Room {
    std::array<std::int64_t, FixedNeeds> fixed{};
    std::vector<std::int64_t> others;

    std::int64_t operator[](std::size_t need) const {
        return need < FixedNeeds ? fixed[need] : others[need - FixedNeeds];
    }
    std::int64_t& operator[](std::size_t need) { return need < FixedNeeds ? fixed[need] : others[need - FixedNeeds]; }
};

class NodeResourcesFit final : public PodAwareFilter<NodeResourcesFit, Room> {
public:
    struct Arguments {
        explicit Arguments(const Document& source)
            : ignored(readSymbols(source["ignoredResources"])),
              ignoredGroups(readSymbols(source["ignoredResourceGroups"])), strategy(source["scoringStrategy"]) {
            refuseUnknownKeys(source, "apiVersion kind ignoredResources ignoredResourceGroups scoringStrategy");
            for (const Document& name : source["ignoredResources"].items()) {
                checkQualifiedName(name.text(), name);
            }
            for (const Document& group : source["ignoredResourceGroups"].items()) {
                checkQualifiedName(group.text(), group);
                if (hasPart(group.text(), "/")) {
                    throw BadValue(group, Text::tr("a group is the part before the `/`"));
                }
            }
        }

        bool ignores(const Symbol& resource) const {
            const std::string_view name = resource.view();
            return isExtendedResource(name) &&
                   (contains(ignored, resource) || contains(ignoredGroups, name.substr(0, name.find('/'))));
        }

        std::vector<Symbol> ignored;
        std::vector<Symbol> ignoredGroups;
        ScoringStrategy strategy;
    };

    NodeResourcesFit(const Attempt& attempt, const Arguments& arguments)
        : PodAwareFilter(attempt), arguments_(arguments) {}

    Status preFilter() override {
        const Footprint asked = Footprint::of(totalRequests(pod(), {.usePodLevel = release().podLevelResources}));
        addNeed(names::pods, 1);
        addNeed(names::cpu, asked.cpu);
        addNeed(names::memory, asked.memory);
        for (const auto& [resource, amount] : *asked.others) {
            if (!arguments_.ignores(resource)) {
                addNeed(resource, amount);
            }
        }
        return {};
    }

    Room noShift() const { return {.others = std::vector<std::int64_t>(needs_.size() - FixedNeeds)}; }

    void start(Room& room, NodeIndex node) const {
        for (std::size_t index = 0; index < needs_.size(); ++index) {
            room[index] = needs_[index].freeOn(node);
        }
    }

    void count(Room& room, const Resident& other, NodeIndex /*node*/, int sign) const {
        room.fixed[PodSlot] -= sign;
        room.fixed[Cpu] = wrappingDifference(room.fixed[Cpu], sign * other.footprint.cpu);
        room.fixed[Memory] = wrappingDifference(room.fixed[Memory], sign * other.footprint.memory);
        if (!room.others.empty()) [[unlikely]] {
            countOthers(room.others, other, sign);
        }
    }

    /// Preemption asks only whether it passes. The constant bit lets the compiler drop the rest of the work there.
    [[gnu::always_inline]] Verdict rule(NodeIndex node, const Room& room) const {
        return lacksAny(room)
                   ? Verdict::ofBits(Verdict::unschedulable().bits() | causesOn(node, room.fixed, room.others))
                   : Verdict();
    }

    /// Need by need instead of node by node, which vectorizes.
    void filter(PerNode<Verdict>& verdicts) const override {
        for (std::size_t index = 0; index < needs_.size(); ++index) {
            verdicts.fill([need = needs_[index], sofar = verdicts.values()](NodeIndex node) {
                return Verdict::ofBits(sofar[positionOf(node)].bits() | need.verdictOn(node, need.freeOn(node)));
            });
        }
    }

    std::vector<std::string> reasons(Verdict verdict) const override {
        std::vector<std::string> result;
        for (const std::size_t index : lackingNeeds(verdict)) {
            result.push_back(index == PodSlot ? "Too many pods" : "Insufficient " + needs_[index].resource.str());
        }
        return result;
    }

    Finding explain(NodeIndex node, const Room& room) const {
        std::vector<Text> parts;
        for (const std::size_t index : lackingNeeds(rule(node, room))) {
            parts.push_back(describe(needs_[index], needs_[index].wholeOn(node), room[index]));
        }
        Finding finding = measure(node, room);
        finding.detail = Text::join(parts, "; ");
        return finding;
    }

    Finding measure(NodeIndex node, const Room& room) const {
        std::vector<Shortage> shortages;
        double distance = 0;
        for (const std::size_t index : lackingNeeds(rule(node, room))) {
            const Need& need = needs_[index];
            const std::int64_t free = room[index];

            shortages.push_back({need.resource, need.amount, free, need.wholeOn(node)});
            distance += std::min(1.0, (static_cast<double>(need.amount) - static_cast<double>(free)) /
                                          static_cast<double>(need.amount));
        }
        return {{}, distance, std::move(shortages)};
    }

    Scores score(const NodeMask& /*feasible*/) const override { return arguments_.strategy.score(scoredLoads()); }

    std::int64_t scoreOn(NodeIndex node) const override { return arguments_.strategy.scoreOn(scoredLoads(), node); }

    bool scoresAnew() const override { return scoresDevices(cluster(), arguments_.strategy.resources()); }

    Formula formula(const ScoreCase& score) const override {
        return {arguments_.strategy.describe(scoredLoads(), score.node)};
    }

    std::vector<Text> doubts() const override {
        if (unchecked_.empty()) {
            return {};
        }
        return {Text::tr("The pod asks for more than %1 kinds of resource, and %2 went unchecked", mostNeeds,
                         Text::list(unchecked_))};
    }

private:
    struct Need {
        Symbol resource;
        std::int64_t amount;
        /// Of a resource that it does not ask for, even less than none is enough.
        std::int64_t leastFree;
        const std::int64_t* allocatable;
        const std::int64_t* requested;
        /// Where there is too little free, and where even the empty node is too small. Those of several needs combine
        /// by OR.
        Verdict ifLacking;
        Verdict ifOversize;

        std::int64_t wholeOn(NodeIndex node) const { return allocatable[positionOf(node)]; }
        std::int64_t freeOn(NodeIndex node) const {
            return wrappingDifference(wholeOn(node), requested[positionOf(node)]);
        }

        bool lacks(std::int64_t free) const { return leastFree > free; }

        std::uint32_t verdictOn(NodeIndex node, std::int64_t free) const {
            const std::uint32_t failure = amount > wholeOn(node) ? ifOversize.bits() : ifLacking.bits();
            return lacks(free) ? failure : 0;
        }
    };

    bool lacksAny(const Room& room) const {
        if (needs_[Cpu].lacks(room[Cpu]) || needs_[Memory].lacks(room[Memory]) ||
            needs_[PodSlot].lacks(room[PodSlot])) {
            return true;
        }
        return !room.others.empty() &&
               !std::ranges::equal(std::span(needs_).subspan(FixedNeeds), room.others, std::not_fn(&Need::lacks));
    }

    [[gnu::pure, gnu::noinline]] std::uint32_t causesOn(NodeIndex node, std::array<std::int64_t, FixedNeeds> fixed,
                                                        std::span<const std::int64_t> others) const {
        std::uint32_t bits = 0;
        for (std::size_t index = 0; index < needs_.size(); ++index) {
            bits |= needs_[index].verdictOn(node, index < FixedNeeds ? fixed[index] : others[index - FixedNeeds]);
        }
        return bits;
    }

    void countOthers(std::span<std::int64_t> free, const Resident& other, int sign) const {
        for (std::size_t index = 0; index < free.size(); ++index) {
            for (const auto& [resource, amount] : *other.footprint.others) {
                free[index] = wrappingDifference(free[index],
                                                 resource == needs_[FixedNeeds + index].resource ? sign * amount : 0);
            }
        }
    }

    std::vector<ResourceLoad> scoredLoads() const {
        // Upstream's score leaves out the incoming pod's pod-level requests, although its filter counts them.
        const bool usePodLevel = release().podLevelResources && !release().fitScoreIgnoresPodLevel;
        const ResourceList requests =
            totalRequests(pod(), {.usePodLevel = usePodLevel, .fallback = &scoringFallback()});
        return loadsOf(attempt(), arguments_.strategy.resources(), requests, Counting::NonZeroRequests);
    }

    /// A node that has none of a resource that devices can stand for is left to DynamicResources.
    const AmountColumn& allocatableOf(const Symbol& resource) {
        const AmountColumn& own = nodes().allocatable(resource);
        if (classBacking(cluster(), resource) == nullptr) {
            return own;
        }
        AmountColumn& unlimited = ownColumns_.emplace_front(own.size());
        unlimited.fill(
            [&own](NodeIndex node) { return own[node] > 0 ? own[node] : std::numeric_limits<std::int64_t>::max(); });
        return unlimited;
    }

    void addNeed(const Symbol& resource, std::int64_t amount) {
        if (needs_.size() == mostNeeds) {
            unchecked_.emplace_back(resource);
        } else {
            const std::uint32_t cause = 1U << needs_.size();
            const Verdict lacking = Verdict::unschedulable(cause);
            const bool isHopeless = resource != names::pods && release().oversizeIsUnresolvable;
            needs_.push_back({resource, amount, amount > 0 ? amount : std::numeric_limits<std::int64_t>::min(),
                              allocatableOf(resource).values().data(),
                              cluster().occupancy().requested(resource).values().data(), lacking,
                              isHopeless ? Verdict::unresolvable(cause) : lacking});
        }
    }

    std::vector<std::size_t> lackingNeeds(Verdict verdict) const {
        std::vector<std::size_t> indexes;
        for (std::size_t index = 0; index < needs_.size(); ++index) {
            if ((verdict.cause() >> index & 1U) != 0) {
                indexes.push_back(index);
            }
        }
        return indexes;
    }

    static Text describe(const Need& need, std::int64_t allocatable, std::int64_t free) {
        const auto format = [&](std::int64_t amount) { return formatAmount(need.resource, amount); };
        if (need.resource == names::pods) {
            return Text::tr("%1 of %2 pod slots are taken", allocatable - free, allocatable);
        }
        if (allocatable == 0) {
            return Text::tr("%1: asks %2, the node has none", need.resource, format(need.amount));
        }
        return Text::tr("%1: asks %2, %3 of %4 free (lacks %5)", need.resource, format(need.amount),
                        format(std::max<std::int64_t>(free, 0)), format(allocatable),
                        format(static_cast<std::int64_t>(std::min<absl::int128>(
                            absl::int128(need.amount) - free, std::numeric_limits<std::int64_t>::max()))));
    }

    const Arguments& arguments_;

    std::vector<Need> needs_;
    std::forward_list<AmountColumn> ownColumns_;
    std::vector<Text> unchecked_;
};

} // namespace

PluginInfo nodeResourcesFit() {
    return {.name = "NodeResourcesFit",
            .points = {Point::PreFilter, Point::Filter, Point::PreScore, Point::Score},
            .configure = withArguments<NodeResourcesFit>,
            .needPreparation = {Point::Filter},
            .reads = {.kinds = {Kind::DeviceClass}},
            .liftedBy = {ClusterEvent::NodeAddedOrChanged, ClusterEvent::PodFreedRoom},
            .coverage = {checkPodsCollected, 1},
            .reach = Reach::ItsNode,
            .ignoresManagedResources = true};
}

} // namespace schedscope::plugins
