#include "whatif/FieldSelector.h"

#include "model/Fields.h"
#include "model/Json.h"
#include "model/Strings.h"

#include <re2/re2.h>

namespace schedscope {
namespace {

struct SelectableField {
    Kind kind;
    std::string_view name;
    /// The server's default, which a typed object may lack.
    std::string_view ifAbsent = {};
    /// Where the value is, if the name does not say so.
    std::string_view path = {};
};

/// Beside the name and the namespace.
constexpr SelectableField selectableFields[] = {
    {Kind::Pod, "spec.nodeName"},
    {Kind::Pod, "spec.host", "", "spec.nodeName"},
    {Kind::Pod, "spec.restartPolicy", "Always"},
    {Kind::Pod, "spec.schedulerName", "default-scheduler"},
    {Kind::Pod, "spec.serviceAccountName", "default"},
    {Kind::Pod, "spec.hostNetwork", "false"},
    {Kind::Pod, "status.phase", "Pending"},
    {Kind::Pod, "status.nominatedNodeName"},
    {Kind::Node, "spec.unschedulable", "false"},
    {Kind::Namespace, "status.phase", "Active"},
    {Kind::Service, "spec.clusterIP"},
    {Kind::Service, "spec.type", "ClusterIP"},
    {Kind::ReplicationController, "status.replicas", "0"},
    {Kind::Job, "status.successful", "0", "status.succeeded"},
    {Kind::ResourceSlice, "spec.nodeName"},
    {Kind::ResourceSlice, "spec.driver"},
    {Kind::Event, "involvedObject.kind"},
    {Kind::Event, "involvedObject.namespace"},
    {Kind::Event, "involvedObject.name"},
    {Kind::Event, "involvedObject.uid"},
    {Kind::Event, "involvedObject.apiVersion"},
    {Kind::Event, "involvedObject.resourceVersion"},
    {Kind::Event, "involvedObject.fieldPath"},
    {Kind::Event, "reason"},
    {Kind::Event, "reportingComponent"},
    {Kind::Event, "source", "", "source.component"},
    {Kind::Event, "type"},
};

SelectableField selectableField(Kind kind, std::string_view name) {
    if (kind == Kind::Pod && (name == "status.podIP" || name == "status.podIPs")) {
        throw Error(Text::tr("pods cannot be picked by `%1` here, as their addresses are not kept", name));
    }
    std::vector<SelectableField> offered = {{kind, "metadata.name"}};
    if (!contains(std::array{Kind::Node, Kind::Namespace, Kind::ResourceSlice}, kind)) {
        offered.push_back({kind, "metadata.namespace", infoOf(kind).namespaced ? "default" : ""});
    }
    std::ranges::copy_if(selectableFields, std::back_inserter(offered),
                         [&](const SelectableField& field) { return field.kind == kind; });
    const auto found = std::ranges::find(offered, name, &SelectableField::name);
    if (found == offered.end()) {
        throw Error(Text::tr("%1 cannot be picked by the field `%2`, only by %3", infoOf(kind).plural, name,
                             Text::join(textsOf(offered, &SelectableField::name), ", ")));
    }
    return *found;
}

std::string selectableValue(Document value, std::span<const std::string_view> path, std::string_view ifAbsent) {
    for (const std::string_view key : path) {
        value = value.isMapping() ? value[key] : Document();
    }
    if (value.isNull()) {
        return std::string(ifAbsent);
    }
    return value.type() == Document::Type::String ? std::string(value.text()) : toJson(value);
}

} // namespace

FieldSelector FieldSelector::parse(std::string_view text, Kind kind) {
    // A value has a backslash before each comma, equals sign and backslash of its own.
    static const RE2 term(R"re(,+|([^,=]*?)(!=|==|=)((?:[^\\,=]|\\[\\,=])*)(?:,|$))re");
    static const RE2 escape(R"re(\\(.))re");
    FieldSelector selector;
    for (re2::StringPiece rest(text.data(), text.size()); !rest.empty();) {
        std::string name;
        std::string comparison;
        std::string value;
        if (!RE2::Consume(&rest, term, &name, &comparison, &value)) {
            throw Error(Text::tr("`%1` is no field selector: write FIELD=VALUE or FIELD!=VALUE", rest.as_string()));
        }
        if (!comparison.empty()) {
            RE2::GlobalReplace(&value, escape, "\\1");
            const SelectableField field = selectableField(kind, name);
            selector.terms_.push_back(
                {split(field.path.empty() ? field.name : field.path, '.'), field.ifAbsent, value, comparison != "!="});
        }
    }
    return selector;
}

void FieldSelector::rename(const std::function<std::string(const std::string&)>& newName) {
    for (Term& term : terms_) {
        if (const std::string field = lowercased(term.path.back()); hasPart(field, "name")) {
            term.value = newName(term.value);
        }
    }
}

bool FieldSelector::matches(const Object& object) const {
    return std::ranges::all_of(terms_, [&](const Term& term) {
        return (selectableValue(object.document, term.path, term.ifAbsent) == term.value) == term.wantsEqual;
    });
}

} // namespace schedscope
