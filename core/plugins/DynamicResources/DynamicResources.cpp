#include "framework/CoverageCheck.h"
#include "framework/FilterPlugin.h"
#include "framework/Trace.h"
#include "model/Fields.h"
#include "plugins/DynamicResources/BindingConditions.h"
#include "plugins/DynamicResources/ClaimChanges.h"
#include "plugins/DynamicResources/DeviceGap.h"
#include "plugins/DynamicResources/PodClaims.h"
#include "plugins/NodeRules.h"
#include "plugins/Registry.h"

#include <fmt/format.h>

namespace schedscope::plugins {
namespace {

constexpr std::string_view pluginName = "DynamicResources";
constexpr std::int64_t mostOptions = 8;

class DynamicResources final : public NodeFilter<DynamicResources> {
public:
    struct Arguments {
        explicit Arguments(const Document& source)
            : bindingTimeout(readDuration(source["bindingTimeout"], std::chrono::minutes(10))) {
            refuseUnknownKeys(source, "apiVersion kind filterTimeout bindingTimeout");
            readDuration(source["filterTimeout"], {});
            if (bindingTimeout < std::chrono::seconds(1)) {
                throw BadValue(source["bindingTimeout"], Text::tr("must be at least 1s"));
            }
        }

        std::chrono::milliseconds bindingTimeout;
    };

    DynamicResources(const Attempt& attempt, const Arguments& arguments)
        : NodeFilter(attempt), bindingTimeout_(arguments.bindingTimeout), claims_(attempt) {}

    Status preEnqueue() override { return claims_.find(); }

    Status preFilter() override {
        Status status = claims_.find();
        status = status.isFailure() ? status : claims_.prepare();
        if (status.isFailure() || claims_.empty()) {
            return status.isFailure() ? status : Status::skip();
        }
        // The search is done here, once for each node, because Score and Reserve need what it found.
        verdicts_ = PerNode<Verdict>(nodes().size());
        picks_ = PerNode<std::vector<Pick>>(nodes().size());
        if (claims_.needAllocation()) {
            allocator_ = std::make_unique<Allocator>(cluster());
        }
        for (const NodeIndex node : nodes().byName()) {
            verdicts_[node] = judgeNode(node);
        }
        return {};
    }

    Verdict rule(NodeIndex node) const { return verdicts_[node]; }

    std::vector<std::string> reasons(Verdict verdict) const override {
        constexpr const char* texts[] = {"cannot allocate all claims",
                                         "invalid resource pools were encountered",
                                         "timed out trying to allocate devices",
                                         "resourceclaim not available on the node",
                                         "cannot schedule extended resource claim",
                                         "cannot fit resource"};
        return {verdict.code() == Code::Error ? errors_[verdict.cause()] : texts[verdict.cause()]};
    }

    Finding finding(NodeIndex node) const override {
        if (verdicts_[node] == Verdict::unresolvable(UnknownResource)) {
            return {Text::tr("the node has no %1", claims_.unknownResourceOn(node))};
        }
        try {
            auto gap = std::make_shared<const DeviceGap>(gapOn(node));
            return {.detail = gap->detail, .devices = gap};
        } catch (const Error& error) {
            return {error.text()}; // From a selector that the search itself never got to.
        }
    }

    Status postFilter(Trace& trace) override {
        const Step* step = trace.findStep(Point::PreFilter, pluginName);
        if (step == nullptr || !step->reached) {
            return Status::error("not found"); // Upstream fails to read its own state, and preemption never runs.
        }
        const auto idle = [this](const char* reason) {
            return Status::unschedulable(release().devicePostFilterIsQuiet ? "" : reason);
        };
        if (verdicts_.empty()) {
            return idle("no new claims to deallocate");
        }
        for (const NodeIndex node : nodes().all()) {
            const Failure failure = trace.firstFailures[node];
            if (trace.filters[failure.filter].plugin != this || failure.verdict != Verdict::unresolvable(Unavailable)) {
                continue;
            }
            for (const ResourceClaim* claim : claims_.named()) {
                if (!isAvailable(*claim, node) && isOnlyOurs(*claim)) {
                    trace.postFilterChanges.push_back(claimDeallocation(*claim, pod()));
                    return Status::unschedulable("deallocation of ResourceClaim completed");
                }
            }
        }
        if (claims_.leftover() != nullptr) {
            trace.postFilterChanges.push_back({claims_.leftover(), [](const Document&) { return Document(); }});
            return Status::unschedulable("deletion of ResourceClaim completed");
        }
        return idle("still not schedulable");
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
        for (const ResourceClaim* claim : claimsOn(node)) {
            changes_.push_back(claimReservation(*claim, attempt(), node, picksFor(*claim, node)));
        }
        return {};
    }

    void unreserve(NodeIndex /*node*/) override { changes_.clear(); }

    std::span<const ObjectChange> reservations() const override { return changes_; }

    Status preBind(NodeIndex node, ClusterWriter& writer) override {
        for (const ResourceClaim* claim : claimsOn(node)) {
            const std::vector<Pick> picks = picksFor(*claim, node);
            writer.update(claimReservation(*claim, attempt(), node, picks,
                                           driverConfiguration(cluster(), *claim, picks, writer)));
        }
        if (const ExtendedClaim* extended = claims_.extendedOn(node)) {
            writer.setStatus(pod(), "extendedResourceClaimStatus", extended->podStatus);
        }
        return {};
    }

    std::optional<PreBindWait> preBindWait(NodeIndex node) const override {
        const auto isPending = [this](const ResourceClaim* claim) {
            return progressOf(*claim, cluster()).state != BindingProgress::State::Ready;
        };
        if (verdicts_.empty() ||
            (std::ranges::none_of(claims_.named(), isPending) &&
             std::ranges::none_of(picks_[node], [](const Pick& pick) { return pick.device->hasBindingConditions; }))) {
            return std::nullopt;
        }
        const auto areReady = [this, node](const Cluster& now) {
            return std::ranges::all_of(claimsOn(node),
                                       [&](const ResourceClaim* claim) { return isReady(*claim, now); });
        };
        return PreBindWait{areReady, std::chrono::ceil<std::chrono::seconds>(bindingTimeout_)};
    }

    std::vector<Text> doubts() const override {
        std::vector<Text> result;
        if (unsupported_) {
            result.push_back(Text::tr(
                "Devices were not checked on every node, as a selector is beyond the modelled CEL: %1", *unsupported_));
        }
        if (hasGivenUp_) {
            result.push_back(Text::tr(
                "The search for devices was given up on some nodes, where the real scheduler's may yet end in time"));
        }
        return result;
    }

    std::size_t backtrackingSteps() const override { return allocator_ ? allocator_->backtrackingSteps() : 0; }

private:
    enum Cause : std::uint8_t { Impossible, InvalidPools, TooHard, Unavailable, Leftover, UnknownResource };

    std::vector<const ResourceClaim*> claimsOn(NodeIndex node) const {
        std::vector<const ResourceClaim*> claims(claims_.named().begin(), claims_.named().end());
        if (const ExtendedClaim* extended = claims_.extendedOn(node)) {
            claims.push_back(extended->claim.get());
        }
        return claims;
    }

    Verdict judgeNode(NodeIndex node) {
        if (claims_.leftover() != nullptr) {
            return Verdict::unresolvable(Leftover);
        }
        if (!claims_.unknownResourceOn(node).empty()) {
            return Verdict::unresolvable(UnknownResource);
        }
        const Verdict verdict = allocator_ ? allocateOn(node) : Verdict();
        return verdict.passed() && unavailableClaim(node) != nullptr ? Verdict::unresolvable(Unavailable) : verdict;
    }

    Verdict allocateOn(NodeIndex node) {
        const auto failure = [this](std::string message) {
            errors_.push_back(std::move(message));
            return Verdict(Code::Error, static_cast<std::uint32_t>(errors_.size() - 1));
        };
        try {
            Allocation allocation = allocator_->allocate(claims_.toAllocateOn(node), node);
            picks_[node] = std::move(allocation.picks);
            const bool isTooHard = allocation.result == Allocation::Result::TooHard;
            hasGivenUp_ = hasGivenUp_ || isTooHard;
            constexpr Verdict byResult[] = {{},
                                            Verdict::unresolvable(Impossible),
                                            Verdict::unresolvable(InvalidPools),
                                            Verdict::unresolvable(TooHard)};
            return isTooHard && release().deviceTimeoutIsError
                       ? failure(
                             fmt::format("node {}: timed out trying to allocate devices", nodes()[node].name.view()))
                       : byResult[static_cast<std::size_t>(allocation.result)];
        } catch (const cel::Unsupported& limit) {
            unsupported_ = limit.text();
            return {};
        } catch (const Error& error) {
            return failure(error.what());
        }
    }

    DeviceGap gapOn(NodeIndex node) const {

        if (const ResourceClaim* claim = claims_.leftover()) {
            return {DeviceGap::Reason::Leftover,
                    Text::tr("the claim %1 is left over from an earlier attempt", claim->name), claim};
        }
        if (verdicts_[node] != Verdict::unresolvable(Unavailable)) {
            DeviceGap gap = findGap(allocator_->stock(), claims_.toAllocateOn(node), node);
            if (const ExtendedClaim* extended = claims_.extendedOn(node);
                extended != nullptr && gap.claim == extended->claim.get()) {
                gap.extendedResource = extended->resourceOf(gap.option->name);
            }
            return gap;
        }
        const ResourceClaim* claim = unavailableClaim(node);
        if (const BindingProgress progress = progressOf(*claim, cluster()); progress.isInVain()) {
            return {
                DeviceGap::Reason::NotBound,
                progress.state == BindingProgress::State::Failed
                    ? Text::tr("the device %1 reports %2", progress.device->name, progress.condition)
                    : Text::tr("the device %1 did not report %2 in time", progress.device->name, progress.condition),
                claim};
        }
        return {DeviceGap::Reason::Elsewhere,
                Text::tr("the claim %1 is allocated already, and %2", claim->name,
                         describeMismatch(claim->availableOn.value_or(NodeSelector()), nodes()[node])),
                claim};
    }

    BindingProgress progressOf(const ResourceClaim& claim, const Cluster& now) const {
        // Typed manifests tell of no moment but the present.
        const Time moment = now.now() == Time()
                                ? std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now())
                                : now.now();
        return release().deviceBinding && release().deviceStatus ? BindingProgress(claim, moment, bindingTimeout_)
                                                                 : BindingProgress();
    }

    /// Throws Error if it never will be.
    bool isReady(const ResourceClaim& reserved, const Cluster& now) const {
        const auto* claim = now.find<ResourceClaim>(reserved.ns, reserved.name);
        if (claim == nullptr || !claim->isAllocated) {
            throw Error(fmt::format("claim {} got deallocated elsewhere in the meantime", reserved.key()));
        }
        const BindingProgress progress = progressOf(*claim, now);
        if (progress.isInVain()) {
            throw Error(fmt::format("device binding {}: claim={}",
                                    progress.state == BindingProgress::State::Failed ? "failed" : "timeout",
                                    claim->name.view()));
        }
        return progress.state == BindingProgress::State::Ready;
    }

    bool isAvailable(const ResourceClaim& claim, NodeIndex node) const {
        return (!claim.availableOn || claim.availableOn->matches(nodes()[node].labels, nodes()[node].name)) &&
               !progressOf(claim, cluster()).isInVain();
    }

    const ResourceClaim* unavailableClaim(NodeIndex node) const {
        const auto claims = claims_.named();
        const auto found =
            std::ranges::find_if(claims, [&](const ResourceClaim* claim) { return !isAvailable(*claim, node); });
        return found == claims.end() ? nullptr : *found;
    }

    bool isOnlyOurs(const ResourceClaim& claim) const {
        return std::ranges::all_of(claim.reservedForUids, [&](const Symbol& uid) { return uid == pod().uid(); });
    }

    std::vector<Pick> picksFor(const ResourceClaim& claim, NodeIndex node) const {
        std::vector<Pick> picks;
        std::ranges::copy_if(picks_[node], std::back_inserter(picks),
                             [&](const Pick& pick) { return pick.claim == &claim; });
        return picks;
    }

    std::int64_t pointsOn(NodeIndex node) const {
        std::int64_t score = 0;
        for (const ResourceClaim* claim : claims_.named()) {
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

    std::chrono::milliseconds bindingTimeout_;
    PodClaims claims_;
    std::unique_ptr<Allocator> allocator_;
    PerNode<Verdict> verdicts_;
    PerNode<std::vector<Pick>> picks_;
    std::vector<std::string> errors_;
    std::optional<Text> unsupported_;
    bool hasGivenUp_ = false;
    std::vector<ObjectChange> changes_;
};

void checkDevices(CoverageCheck& check) {
    const bool hasRun = std::ranges::count(check.trace.filters, pluginName, &FilterRun::name) > 0;
    if (check.pod.deviceClaims.empty() && !hasRun) {
        return;
    }
    if (check.cluster.release().dynamicResources) {
        check.need({Kind::ResourceClaim, Kind::DeviceClass, Kind::ResourceSlice},
                   Text::tr("its devices were not fully checked"));
    } else {
        check.doubt(
            Text::tr("Its device claims were not checked, as the feature gate DynamicResourceAllocation is off"));
    }
}

} // namespace

PluginInfo dynamicResources() {
    return {.name = pluginName,
            .points = {Point::PreEnqueue, Point::PreFilter, Point::Filter, Point::PostFilter, Point::Reserve,
                       Point::PreBind, Point::Score, Point::NormalizeScore},
            .configure = withArguments<DynamicResources>,
            .needPreparation = {Point::Filter},
            .reads = {.kinds = {Kind::ResourceClaim, Kind::DeviceClass, Kind::ResourceSlice, Kind::DeviceTaintRule},
                      .annotations = {ResourceClaim::extendedAnnotation}},
            .liftedBy = {ClusterEvent::NodeAddedOrChanged, ClusterEvent::PodFreedRoom},
            .coverage = {checkDevices, 6}};
}

} // namespace schedscope::plugins
