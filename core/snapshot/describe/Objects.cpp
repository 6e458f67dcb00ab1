// What all described objects share: a kind that only their fields tell, metadata and events.

#include "model/Object.h"
#include "model/Strings.h"
#include "snapshot/describe/Readers.h"

#include <re2/re2.h>

namespace schedscope::describe {
namespace {

struct KindReader {
    Kind kind;
    /// The start of a line that is not indented, and that no other kind has before its own sign.
    std::string_view sign;
    Document (*read)(const Section&);
};

constexpr KindReader kindReaders[] = {
    {Kind::Node, "Roles:", readNode},
    {Kind::Pod, "Node:", readPod},
    {Kind::Deployment, "StrategyType:", readDeployment},
    {Kind::StatefulSet, "Update Strategy:", readStatefulSet},
    {Kind::DaemonSet, "Desired Number of Nodes Scheduled:", readDaemonSet},
    {Kind::CronJob, "Concurrency Policy:", readCronJob},
    {Kind::Job, "Pods Statuses:", readJob},
    {Kind::ReplicaSet, "Pods Status:", readReplicaSet},
    {Kind::PersistentVolume, "Reclaim Policy:", readVolume},
    {Kind::PersistentVolumeClaim, "Volume:", readClaim},
    {Kind::StorageClass, "IsDefaultClass:", readStorageClass},
    {Kind::PriorityClass, "GlobalDefault:", readPriorityClass},
    {Kind::Service, "Session Affinity:", readService},
    {Kind::Namespace, "Resource Quotas", readNamespace},
    {Kind::Namespace, "No resource quota", readNamespace},
    {Kind::ResourceQuota, "Resource  ", readQuota},
    {Kind::LimitRange, "Type  ", readLimitRange},
};

std::optional<KindReader> readerFor(const Section& object) {
    // Custom resources, and the kinds that kubectl has no describer for, are printed field by field.
    if (object["API Version"]) {
        return std::nullopt;
    }
    // The first sign counts, as prose may follow the object.
    for (const Line& line : object.lines()) {
        const auto* found = std::ranges::find_if(
            kindReaders, [&](const KindReader& each) { return line.indent == 0 && line.text.starts_with(each.sign); });
        if (found != std::end(kindReaders)) {
            return *found;
        }
    }
    if (object["Status"]["Allowed disruptions"]) {
        return KindReader{Kind::PodDisruptionBudget, "", readBudget};
    }
    if (!object["Namespace"] && object["Spec"] && object["CreationTimestamp"]) {
        return KindReader{Kind::CSINode, "", readCsiNode};
    }
    const std::string_view phase = object["Status"].value();
    if (!object["Namespace"] && (phase == "Active" || phase == "Terminating")) {
        return KindReader{Kind::Namespace, "", readNamespace};
    }
    return std::nullopt;
}

Document ownersOf(const Section& object) {
    const std::vector<std::string_view> parts = split(object["Controlled By"].value(), '/');
    if (parts.size() != 2) {
        return {};
    }
    // The group of any other kind is not printed.
    const auto kind = kindNamed(parts[0]);
    return Document::list({fieldsOf({{"apiVersion", kind ? infoOf(*kind).apiVersion : Document()},
                                     {"kind", parts[0]},
                                     {"name", parts[1]},
                                     {"controller", true}})});
}

Document withMetadata(const Document& document, Kind kind, const Section& object) {
    // A class prints its annotations on one line, where they cannot be told apart.
    const bool isClass = kind == Kind::StorageClass || kind == Kind::PriorityClass;
    Document annotations = isClass ? Document() : annotationsOf(object["Annotations"]);
    for (const auto& [key, value] : document["metadata"]["annotations"].members()) {
        annotations = annotations.with({key.text()}, value);
    }
    return document.with({"kind"}, infoOf(kind).name)
        .with({"apiVersion"}, infoOf(kind).apiVersion)
        .with({"metadata"}, fieldsOf({{"name", textOf(object["Name"])},
                                      {"namespace", textOf(object["Namespace"])},
                                      {"creationTimestamp", timestampIn(object["CreationTimestamp"].value())},
                                      {"labels", labelsOf(object["Labels"])},
                                      {"annotations", annotations},
                                      {"ownerReferences", ownersOf(object)}}));
}

std::optional<EventRow> readEventRow(const Line& line) {
    // The source may be empty. From 1.35 on, a container's event starts with its field path.
    static const RE2 row(R"((Normal|Warning) +(\S+) +(\S+)(?: \(x(\d{1,9}) over (\S+)\))?)"
                         R"((?: +(\S+(?:, \S+)?)(?:$|  +))? *(?:(spec\.\w+\{\S+\}): )?(.*))");
    std::string type;
    std::string reason;
    std::string last;
    std::string count;
    std::string first;
    std::string source;
    std::string field;
    std::string message;
    if (!RE2::FullMatch(line.text, row, &type, &reason, &last, &count, &first, &source, &field, &message)) {
        return std::nullopt;
    }
    return EventRow{fieldsOf({{"type", type},
                              {"reason", reason},
                              {"count", parseNumber(count).value_or(1)},
                              {"source", fieldsOf({{"component", textOf(source)}})},
                              {"involvedObject", fieldsOf({{"fieldPath", textOf(field)}})},
                              {"message", message}}),
                    ageIn(first.empty() ? last : first), ageIn(last)};
}

std::vector<EventRow> readEvents(std::span<const Line> lines) {
    constexpr std::size_t longestMessage = 4096;
    std::vector<EventRow> events;
    bool isInMessage = false;
    const auto header = std::ranges::find(lines, "Events:", &Line::text);
    for (const Line& line : std::span(header, lines.end())) {
        if (auto event = readEventRow(line)) {
            events.push_back(std::move(*event));
            isInMessage = true;
        } else if (isInMessage && !line.followsBlank) {
            Document& event = events.back().document;
            event = event.with({"message"}, std::string(event["message"].text()) + ' ' + line.text);
            isInMessage = event["message"].text().size() < longestMessage;
        } else {
            isInMessage = false;
        }
    }
    return events;
}

Description readAs(const KindReader& reader, const Section& object, const std::string& file) {
    const std::size_t firstLine = object.lines().front().number;
    Description result{reader.kind,
                       withMetadata(reader.read(object), reader.kind, object),
                       {file, [firstLine](const FieldPath&) { return firstLine; }},
                       readEvents(object.lines())};
    if (reader.kind == Kind::Node) {
        result.pods = readPodTable(object);
    }
    if (std::string_view status = object["Status"].value(); takePrefix(status, "Terminating")) {
        takePrefix(status, " (lasts ");
        result.terminatingFor = ageIn(status).value_or(std::chrono::seconds());
    }
    for (const Line& line : object.lines()) {
        // A time in an annotation or a message may lie ahead.
        const std::string_view key = line.key();
        if (key.ends_with("Time") || key == "CreationTimestamp" || key == "Started" || key == "Finished") {
            result.latest = std::max(result.latest, timeIn(line.value()).value_or(Time()));
        }
    }
    try {
        decodeObject(result.kind, result.document);
    } catch (const BadValue& fault) {
        throw SyntaxError(firstLine, FieldPath::find(result.document, fault.where()).describe(fault.text()));
    }
    for (const Document& condition : result.document["status"]["conditions"].items()) {
        for (const std::string_view key : {"lastHeartbeatTime", "lastTransitionTime"}) {
            result.latest = std::max(result.latest, readTime(condition[key]).value_or(Time()));
        }
    }
    return result;
}

/// A namespace lists its quotas by name, and the rows of all its limit ranges as one.
void addPoliciesOf(const Section& ns, const std::string& file, std::vector<Description>& all) {
    const Document name = all.front().document["metadata"]["name"];
    const std::span<const Line> lines = ns.lines();
    const auto endsPolicy = [](const Line& line) { return line.indent == 0 || line.key() == "Name"; };
    for (auto start = std::next(lines.begin()); start != lines.end(); ++start) {
        const bool isQuota = start->key() == "Name";
        if (isQuota || start->text == "Resource Limits") {
            const Section policy({start, std::find_if(std::next(start), lines.end(), endsPolicy)});
            const Kind kind = isQuota ? Kind::ResourceQuota : Kind::LimitRange;
            const Document document = isQuota ? readQuota(policy) : readLimitRange(policy);
            all.push_back({kind,
                           withMetadata(document, kind, policy)
                               .withDefault({"metadata", "name"}, unnamedLimitRange)
                               .with({"metadata", "namespace"}, name),
                           {file, all.front().origin.lineOf}});
        }
    }
}

} // namespace

std::vector<Description> readDescriptions(const Section& object, const std::string& file) {
    std::vector<Description> all;
    if (const auto reader = readerFor(object)) {
        all.push_back(readAs(*reader, object, file));
        if (reader->kind == Kind::Namespace) {
            addPoliciesOf(object, file, all);
        }
    }
    return all;
}

} // namespace schedscope::describe
