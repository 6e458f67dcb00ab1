// Pods and pod templates. Commands and environments are never read, as they may hold secrets.

#include "model/Omission.h"
#include "model/Strings.h"
#include "snapshot/describe/Readers.h"

#include <re2/re2.h>

namespace schedscope::describe {
namespace {

Document readResources(const Section& owner) {
    return fieldsOf({{"requests", resourcesOf(owner["Requests"])}, {"limits", resourcesOf(owner["Limits"])}});
}

/// "80/TCP, 443/TCP (https)", with the host's ports in the same order.
Document readPorts(const Section& container) {
    static const RE2 pattern(R"( *(\d{1,5})/(\w+)(?: \((.*)\))?)");
    const auto inContainer = split(container[container["Ports"] ? "Ports" : "Port"].value(), ',');
    const auto onHost = split(container[container["Host Ports"] ? "Host Ports" : "Host Port"].value(), ',');
    std::vector<Document> ports;
    for (std::size_t at = 0; at < inContainer.size(); ++at) {
        int port = 0;
        int hostPort = 0;
        std::string protocol;
        std::string name;
        if (!RE2::FullMatch(inContainer[at], pattern, &port, &protocol, &name) ||
            (at < onHost.size() && !RE2::FullMatch(onHost[at], pattern, &hostPort))) {
            throw container.head().isNot(Text::tr("a container with ports such as 80/TCP"));
        }
        ports.push_back(fieldsOf({{"containerPort", port},
                                  {"hostPort", hostPort == 0 ? Document() : hostPort},
                                  {"protocol", protocol},
                                  {"name", textOf(name)}}));
    }
    return listOf(std::move(ports));
}

Document readContainer(const Section& container) {
    return fieldsOf({{"name", container.key()},
                     {"image", textOf(container["Image"])},
                     {"ports", readPorts(container)},
                     {"resources", readResources(container)}});
}

/// The restart policy is not printed, but only a sidecar has probes, or runs on once the pod is initialized.
Document readInitContainer(const Section& container, bool isInitialized) {
    const bool isSidecar = container["Liveness"] || container["Readiness"] || container["Startup"] ||
                           (isInitialized && container["State"].value() == "Running");
    return readContainer(container).with({"restartPolicy"}, isSidecar ? "Always" : Document());
}

Document readState(const Section& state) {
    if (!state) {
        return {};
    }
    const Document details = fieldsOf({{"reason", textOf(state["Reason"])},
                                       {"exitCode", numberOf(state["Exit Code"])},
                                       {"startedAt", timestampIn(state["Started"].value())},
                                       {"finishedAt", timestampIn(state["Finished"].value())}});
    return Document::mapping({{lowercased(state.value()), details.isNull() ? Document::mapping({}) : details}});
}

Document readStatuses(const Section& containers) {
    std::vector<Document> statuses;
    for (const Section& container : containers.fields()) {
        if (container["State"]) {
            statuses.push_back(fieldsOf({{"name", container.key()},
                                         {"state", readState(container["State"])},
                                         {"lastState", readState(container["Last State"])},
                                         {"ready", isSet(container["Ready"])},
                                         {"restartCount", numberOf(container["Restart Count"])}}));
        }
    }
    return listOf(std::move(statuses));
}

/// "key=value:NoSchedule", ":NoExecute op=Exists for 300s", "op=Exists"
Document readToleration(const Line& line) {
    static const RE2 pattern(R"(([^=:\s]*?)(?:=([^:\s]+))?(?::(\w+))?( ?op=Exists)?(?: for (-?\d{1,18})s)?)");
    std::string key;
    std::string value;
    std::string effect;
    std::string exists;
    std::string seconds;
    if (!RE2::FullMatch(line.text, pattern, &key, &value, &effect, &exists, &seconds)) {
        throw line.isNot(Text::tr("a toleration"));
    }
    return fieldsOf({{"key", textOf(key)},
                     {"operator", exists.empty() ? "Equal" : "Exists"},
                     {"value", textOf(value)},
                     {"effect", textOf(effect)},
                     {"tolerationSeconds", seconds.empty() ? Document() : parseNumber(seconds).value_or(0)}});
}

Document readSpreadConstraint(const Line& line) {
    static const RE2 pattern(R"((\S+):(\w+) when max skew (\d+) is exceeded(?: for selector (.*))?)");
    std::string key;
    std::string action;
    int skew = 0;
    std::string selector;
    if (!RE2::FullMatch(line.text, pattern, &key, &action, &skew, &selector)) {
        throw line.isNot(Text::tr("a spread constraint"));
    }
    return fieldsOf({{"topologyKey", key},
                     {"whenUnsatisfiable", action},
                     {"maxSkew", skew},
                     {"labelSelector", selector.empty() ? Document() : selectorIn(line, selector)}});
}

template <class Range, class Reader>
Document readEach(const Range& range, Reader read) {
    std::vector<Document> items;
    std::ranges::transform(range, std::back_inserter(items), read);
    return listOf(std::move(items));
}

/// A pod or a template, with its spec and what that omits.
Document readSpec(const Section& pod, const Line& firstLine, bool isInitialized) {
    const std::vector<Section> containers = pod["Containers"].fields();
    if (containers.empty()) {
        throw SyntaxError(firstLine.number, Text::tr("this lacks the indented lines under `Containers`: paste all of "
                                                     "kubectl's text as it is"));
    }
    const auto readInit = [&](const Section& container) { return readInitContainer(container, isInitialized); };
    const auto readPodVolume = [](const Section& volume) {
        return readVolumeSource(volume).with({"name"}, volume.key());
    };
    const std::string_view node = pod["Node"].value();
    const Document spec = fieldsOf({
        {"nodeName", textOf(node.substr(0, node.find('/')))},
        {"priority", numberOf(pod["Priority"])},
        {"priorityClassName", textOf(pod["Priority Class Name"])},
        {"runtimeClassName", textOf(pod["Runtime Class Name"])},
        {"serviceAccountName", textOf(pod["Service Account"])},
        {"resources", readResources(pod["Resources"])},
        {"initContainers", readEach(pod["Init Containers"].fields(), readInit)},
        {"containers", readEach(containers, readContainer)},
        {"volumes", readEach(pod["Volumes"].fields(), readPodVolume)},
        {"nodeSelector", labelsOf(pod["Node-Selectors"])},
        {"tolerations", readEach(pod["Tolerations"].entries(), readToleration)},
        {"topologySpreadConstraints", readEach(pod["Topology Spread Constraints"].entries(), readSpreadConstraint)},
    });
    const Document result = withOmission(Document().with({"spec"}, spec), Omission::Spec);
    return pod["Tolerations"] ? result : withOmission(result, Omission::Ending);
}

} // namespace

Document readPod(const Section& pod) {
    const Document conditions = conditionsOf(pod["Conditions"]);
    const bool isInitialized = std::ranges::any_of(conditions.items(), [](const Document& condition) {
        return condition["type"].text() == "Initialized" && condition["status"].text() == "True";
    });
    std::string_view phase = pod["Status"].value();
    if (phase.starts_with("Terminating")) {
        phase = pod["Node"].value().empty() ? "Pending" : "Running";
    }
    return readSpec(pod, pod.lines().front(), isInitialized)
        .with({"status"}, fieldsOf({{"phase", textOf(phase)},
                                    {"reason", textOf(pod["Reason"])},
                                    {"message", textOf(pod["Message"])},
                                    {"startTime", timestampIn(pod["Start Time"].value())},
                                    {"nominatedNodeName", textOf(pod["NominatedNodeName"])},
                                    {"qosClass", textOf(pod["QoS Class"])},
                                    {"conditions", conditions},
                                    {"initContainerStatuses", readStatuses(pod["Init Containers"])},
                                    {"containerStatuses", readStatuses(pod["Containers"])}}));
}

Document readPodTemplate(const Section& workload) {
    const Section pod = workload["Pod Template"];
    return readSpec(pod, workload.lines().front(), false).with({"metadata", "labels"}, labelsOf(pod["Labels"]));
}

} // namespace schedscope::describe
