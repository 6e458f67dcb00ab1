#include "support/RandomWorld.h"

#include <rapidcheck.h>

namespace schedscope::testing {
namespace {

constexpr std::string_view stored = "creationTimestamp: '2026-01-01T00:00:00Z'";

} // namespace

std::string RandomWorld::drawNode(std::size_t number) {
    const std::string labels =
        fmt::format("{}disk: d{}", oneIn(10) ? "" : fmt::format("zone: z{}, ", below(3)), below(2));
    const std::string taints = oneIn(5) ? "taints: [{key: special, effect: NoSchedule}], " : "";
    const std::string spec = fmt::format("{}unschedulable: {}", taints, oneIn(12));
    const std::string status =
        fmt::format("allocatable: {{cpu: {}, memory: 8Gi, pods: {}}}", 2 + below(3), 3 + below(6));
    return object(Kind::Node, fmt::format("n{}", number), fmt::format("spec: {{{}}}, status: {{{}}}", spec, status),
                  fmt::format("{}, labels: {{kubernetes.io/hostname: n{}, {}}}", stored, number, labels));
}

std::string RandomWorld::drawRule() {
    const std::string term = fmt::format("labelSelector: {{matchLabels: {{app: a{}}}}}", below(4)) +
                             (oneIn(2) ? ", topologyKey: zone" : ", topologyKey: kubernetes.io/hostname");
    switch (below(12)) {
    case 0:
        return fmt::format("nodeSelector: {{disk: d{}}}", below(2));
    case 1:
        return "tolerations: [{key: special, operator: Exists}]";
    case 2:
        return fmt::format("affinity: {{podAntiAffinity: {{{}: [{{{}}}]}}}}", requiredKey, term);
    case 3:
        return fmt::format("affinity: {{podAffinity: {{{}: [{{{}}}]}}}}", requiredKey, term);
    case 4:
        return fmt::format("affinity: {{podAffinity: {{{}: [{{weight: 9, podAffinityTerm: {{{}}}}}]}}}}", preferredKey,
                           term);
    case 5:
        return fmt::format("topologySpreadConstraints: [{{maxSkew: 1, whenUnsatisfiable: {}, {}}}]",
                           oneIn(2) ? "DoNotSchedule" : "ScheduleAnyway", term);
    default:
        return {};
    }
}

std::string RandomWorld::drawPod(std::size_t number, std::optional<std::size_t> nodeNumber) {
    const std::string ports = oneIn(6) ? "{containerPort: 80, hostPort: 80}" : "";
    const std::string container = fmt::format(
        "{{name: app, image: app, ports: [{}], resources: {{requests: {{cpu: {}m}}}}}}", ports, 100 * (1 + below(15)));
    const std::string place = nodeNumber ? fmt::format("nodeName: n{}, ", *nodeNumber) : "";
    const std::size_t priority = 100 * below(3);
    const std::string spec =
        fmt::format("containers: [{}], {}priority: {}, {}", container, place, priority, drawRule());
    return pod(fmt::format("p{}", number), spec, {}, fmt::format("{}, labels: {{app: a{}}}", stored, below(4)));
}

std::vector<std::string> RandomWorld::drawCluster(std::size_t nodes, std::size_t placedPods, std::size_t waitingPods) {
    std::vector<std::string> objects = {
        object(Kind::Namespace, "default", {}, stored),
        object(Kind::PodDisruptionBudget, "a0",
               "spec: {selector: {matchLabels: {app: a0}}}, status: {disruptionsAllowed: 1}", stored)};
    for (std::size_t number = 0; number < nodes; ++number) {
        objects.push_back(drawNode(number));
    }
    for (std::size_t number = 0; number < placedPods + waitingPods; ++number) {
        objects.push_back(drawPod(number, number < placedPods ? std::optional(below(nodes)) : std::nullopt));
    }
    return objects;
}

bool holdsForSeeds(int count, const std::function<std::string(std::uint32_t seed)>& property) {
    const rc::detail::TestParams parameters{.seed = 1, .maxSuccess = count, .disableShrinking = true};
    const auto result = rc::detail::checkTestable(
        [&] {
            RC_ASSERT(property(*rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint32_t>())) ==
                      std::string());
        },
        rc::detail::TestMetadata{}, parameters);
    const bool holds = result.is<rc::detail::SuccessResult>();
    if (!holds) {
        rc::detail::printResultMessage(result, std::cerr);
    }
    return holds;
}

} // namespace schedscope::testing
