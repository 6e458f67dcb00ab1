#include "framework/CoverageCheck.h"
#include "framework/FilterPlugin.h"
#include "framework/Trace.h"
#include "model/Fields.h"
#include "plugins/Claims.h"
#include "plugins/DynamicResources/ClaimChanges.h"
#include "plugins/NodeRules.h"
#include "plugins/Registry.h"

namespace schedscope::plugins {
namespace {

constexpr std::string_view pluginName = "DynamicResources";
constexpr std::int64_t mostOptions = 8;

class DynamicResources final : public NodeFilter<DynamicResources> {
public:
    struct Arguments {
        explicit Arguments(const Document& source) {
            refuseUnknownKeys(source, "apiVersion kind filterTimeout bindingTimeout");
            readDuration(source["filterTimeout"], {});
            // 1.34 does not know the field, and 1.35 forbids it.
            if (source.has("bindingTimeout")) {
                throw BadValue(source["bindingTimeout"],
                               Text::tr("needs the feature gate DRADeviceBindingConditions, which is off by default"));
            }
        }
    };

    DynamicResources(const Attempt& attempt, const Arguments& /*arguments*/) : NodeFilter(attempt) {}

    Status preEnqueue() override { return findClaims(); }

    Status preFilter() override {
        Status status = findClaims();
        std::vector<const ResourceClaim*> unallocated;
        for (const ResourceClaim* claim : claims_) {
            if (!claim->isAllocated && status.isSuccess()) {
                status = checkClasses(*unallocated.emplace_back(claim));
            }
        }
        if (status.isFailure() || claims_.empty()) {
            claims_.clear();
            return status.isFailure() ? status : Status::skip();
        }
        // The search is done here, once for each node, because Score and Reserve need what it found.
        verdicts_ = PerNode<Verdict>(nodes().size());
        picks_ = PerNode<std::vector<Pick>>(nodes().size());
        if (!unallocated.empty()) {
            allocator_ = std::make_unique<Allocator>(cluster(), std::move(unallocated));
        }
        for (const NodeIndex node : nodes().byName()) {
            verdicts_[node] = allocator_ ? allocateOn(node) : Verdict();
            if (verdicts_[node].passed() && unavailableClaim(node) != nullptr) {
                verdicts_[node] = Verdict::unresolvable(Unavailable);
            }
        }
        return {};
    }

    Verdict rule(NodeIndex node) const { return verdicts_[node]; }

    std::vector<std::string> reasons(Verdict verdict) const override {
        constexpr const char* texts[] = {"cannot allocate all claims", "invalid resource pools were encountered",
                                         "timed out trying to allocate devices",
                                         "resourceclaim not available on the node"};
        return {verdict.code() == Code::Error ? errors_[verdict.cause()] : texts[verdict.cause()]};
    }

    Finding finding(NodeIndex node) const override {
        if (verdicts_[node] == Verdict::unresolvable(Unavailable)) {
            const ResourceClaim* claim = unavailableClaim(node);
            return {Text::tr("the claim %1 is allocated already, and %2", claim->name,
                             describeMismatch(claim->availableOn.value_or(NodeSelector()), nodes()[node]))};
        }
        try {
            return {allocator_->describeShortage(node)};
        } catch (const Error& error) {
            return {error.text()}; // From a selector that the search itself never got to.
        }
    }

    Status postFilter(Trace& trace) override {
        const Step* step = trace.findStep(Point::PreFilter, pluginName);
        if (step == nullptr || !step->reached) {
            return Status::error("not found"); // Upstream fails to read its own state, and preemption never runs.
        }
        if (claims_.empty()) {
            return Status::unschedulable("no new claims to deallocate");
        }
        for (const NodeIndex node : nodes().all()) {
            const Failure failure = trace.firstFailures[node];
            if (trace.filters[failure.filter].plugin != this || failure.verdict != Verdict::unresolvable(Unavailable)) {
                continue;
            }
            for (const ResourceClaim* claim : claims_) {
                if (!isAvailable(*claim, node) && isOnlyOurs(*claim)) {
                    trace.postFilterChanges.push_back(claimDeallocation(*claim, pod()));
                    return Status::unschedulable("deallocation of ResourceClaim completed");
                }
            }
        }
        return Status::unschedulable("still not schedulable");
    }

    /// Prefers nodes that serve a `firstAvailable` request with an earlier option.
    Scores score(const NodeMask& feasible) const override {
        if (!allocator_) {
            return {};
        }
        AmountColumn points(nodes().size());
        for (const NodeIndex node : nodes().all()) {
            points[node] = feasible[node] == 0 ? 0 : pointsOn(node);
        }
        return Scores(std::move(points));
    }

    Scores normalizeScore(const NodeMask& feasible, const Scores& raw) const override {
        return scaledToHighest(feasible, raw);
    }

    Formula formula(const ScoreCase& score) const override {
        return {Text::tr("more for an earlier choice among `firstAvailable`"), describeScaling(score)};
    }

    Status reserve(NodeIndex node) override {
        if (unsupported_) {
            return Status::error("claim allocation not found for node");
        }
        for (const ResourceClaim* claim : claims_) {
            changes_.push_back(claimReservation(*claim, pod(), picksFor(*claim, node)));
        }
        return {};
    }

    void unreserve(NodeIndex /*node*/) override { changes_.clear(); }

    std::span<const ObjectChange> reservations() const override { return changes_; }

    Status preBind(NodeIndex node, ClusterWriter& writer) override {
        for (const ResourceClaim* claim : claims_) {
            const std::vector<Pick> picks = picksFor(*claim, node);
            writer.update(claimReservation(*claim, pod(), picks, driverConfiguration(*claim, picks, writer)));
        }
        return {};
    }

    std::vector<Text> doubts() const override {
        std::vector<Text> result;
        if (unsupported_) {
            result.push_back(Text::tr(
                "Devices were not checked on every node, as a selector is beyond the modelled CEL: %1", *unsupported_));
        }
        if (contains(verdicts_, Verdict::unresolvable(TooHard))) {
            result.push_back(Text::tr(
                "The search for devices was given up on some nodes, where the real scheduler's may yet end in time"));
        }
        return result;
    }

    std::size_t backtrackingSteps() const override { return allocator_ ? allocator_->backtrackingSteps() : 0; }

private:
    enum Cause : std::uint8_t { Impossible, InvalidPools, TooHard, Unavailable };

    Status findClaims() {
        claims_.clear();
        for (const DeviceClaimReference& reference : pod().deviceClaims) {
            if (reference.awaitsCreation) {
                return Status::unresolvable(fmt::format(R"(pod "{}": ResourceClaim not created yet)", pod().key()),
                                            Text::tr("its claim has not been made from the template yet"));
            }
            if (reference.claim.empty()) {
                continue;
            }
            const auto* claim = cluster().find<ResourceClaim>(pod().ns, reference.claim);
            if (claim == nullptr) {
                return Status::unresolvable(
                    fmt::format(R"(could not find ResourceClaim "{}/{}")", pod().ns.view(), reference.claim.view()),
                    Text::tr("there is no ResourceClaim named %1", reference.claim));
            }
            if (claim->terminating) {
                return Status::unresolvable(fmt::format(R"(resourceclaim "{}" is being deleted)", claim->name.view()),
                                            Text::tr("the claim %1 is being deleted", claim->name));
            }
            if (reference.fromTemplate && !claim->isControlledBy(pod())) {
                return Status::unresolvable(notOwnedMessage("ResourceClaim", *claim, pod()),
                                            Text::tr("a claim named %1 exists, but is not this pod's", claim->name));
            }
            claims_.push_back(claim);
        }
        return {};
    }

    Status checkClasses(const ResourceClaim& claim) const {
        for (const DeviceRequest& request : claim.requests) {
            for (const DeviceOption& option : request.options) {
                if (cluster().find<DeviceClass>(option.deviceClass) == nullptr) {
                    return Status::unresolvable(fmt::format("request {}: device class {} does not exist",
                                                            option.fullName.view(), option.deviceClass.view()),
                                                Text::tr("the claim %1 names the DeviceClass %2, which is not there",
                                                         claim.name, option.deviceClass));
                }
            }
        }
        return {};
    }

    Verdict allocateOn(NodeIndex node) {
        try {
            Allocation allocation = allocator_->allocate(node);
            picks_[node] = std::move(allocation.picks);
            constexpr Verdict byResult[] = {{},
                                            Verdict::unresolvable(Impossible),
                                            Verdict::unresolvable(InvalidPools),
                                            Verdict::unresolvable(TooHard)};
            return byResult[static_cast<std::size_t>(allocation.result)];
        } catch (const cel::Unsupported& limit) {
            unsupported_ = limit.text();
            return {};
        } catch (const Error& error) {
            errors_.emplace_back(error.what());
            return {Code::Error, static_cast<std::uint32_t>(errors_.size() - 1)};
        }
    }

    bool isAvailable(const ResourceClaim& claim, NodeIndex node) const {
        return !claim.availableOn || claim.availableOn->matches(nodes()[node].labels, nodes()[node].name);
    }

    const ResourceClaim* unavailableClaim(NodeIndex node) const {
        const auto found =
            std::ranges::find_if(claims_, [&](const ResourceClaim* claim) { return !isAvailable(*claim, node); });
        return found == claims_.end() ? nullptr : *found;
    }

    bool isOnlyOurs(const ResourceClaim& claim) const {
        return std::ranges::all_of(claim.reservedForUids, [&](const Symbol& uid) { return uid == pod().uid(); });
    }

    std::vector<Pick> picksFor(const ResourceClaim& claim, NodeIndex node) const {
        std::vector<Pick> picks;
        std::ranges::copy_if(picks_[node], std::back_inserter(picks),
                             [&](const Pick& pick) { return allocator_->claims()[pick.claim] == &claim; });
        return picks;
    }

    std::int64_t pointsOn(NodeIndex node) const {
        std::int64_t score = 0;
        for (const ResourceClaim* claim : claims_) {
            for (const DeviceRequest& request : claim->requests) {
                for (const DeviceOption& option : request.options) {
                    const bool isChosen =
                        std::ranges::count(picks_[node], &option, &Pick::option) > 0 ||
                        std::ranges::count(claim->results, option.fullName, &ResourceClaim::Result::request) > 0;
                    score += request.isPrioritized && isChosen ? mostOptions - (&option - request.options.data()) : 0;
                }
            }
        }
        return score;
    }

    std::vector<const ResourceClaim*> claims_;
    std::unique_ptr<Allocator> allocator_;
    PerNode<Verdict> verdicts_;
    PerNode<std::vector<Pick>> picks_;
    std::vector<std::string> errors_;
    std::optional<Text> unsupported_;
    std::vector<ObjectChange> changes_;
};

void checkDevices(CoverageCheck& check) {
    if (check.pod.deviceClaims.empty()) {
        return;
    }
    if (check.cluster.release().dynamicResources) {
        check.need(dynamicResources().reads.kinds, Text::tr("its devices were not fully checked"));
    } else {
        check.doubt(
            Text::tr("Its device claims were not checked, as DynamicResources is off by default in this release"));
    }
}

} // namespace

PluginInfo dynamicResources() {
    return {.name = pluginName,
            .points = {Point::PreEnqueue, Point::PreFilter, Point::Filter, Point::PostFilter, Point::Reserve,
                       Point::PreBind, Point::Score, Point::NormalizeScore},
            .configure = withArguments<DynamicResources>,
            .needPreparation = {Point::Filter},
            .reads = {.kinds = {Kind::ResourceClaim, Kind::DeviceClass, Kind::ResourceSlice}},
            .liftedBy = {ClusterEvent::NodeAddedOrChanged, ClusterEvent::PodFreedRoom},
            .coverage = {checkDevices, 6}};
}

} // namespace schedscope::plugins
