#include "workspace/ReleaseChoice.h"

#include "model/SchedulerFlags.h"
#include "workspace/GateEvidence.h"

namespace schedscope {
namespace {

/// No kubelet is newer than its control plane, so the newest is the best guess.
std::optional<Version> newestKubelet(const Dump& dump) {
    std::optional<Version> newest;
    const auto consider = [&](Kind kind, const Document& document) {
        if (kind == Kind::Node) {
            newest =
                std::max(newest, Version::parse(uncheckedTextAt(document, {"status", "nodeInfo", "kubeletVersion"})));
        }
    };
    std::ranges::for_each(dump.stored, [&](const ObjectPtr& object) { consider(object->kind, object->document); });
    std::ranges::for_each(dump.typed, [&](const Manifest& manifest) { consider(manifest.kind, manifest.document); });
    return newest;
}

GateSettings gatesOfOwnScheduler(const Dump& dump, std::vector<Text>& warnings) {
    for (const ObjectPtr& object : dump.stored) {
        try {
            if (const std::string flag = SchedulerFlags::of(*object).featureGates; !flag.empty()) {
                return parseGates(flag);
            }
        } catch (const Error& error) {
            warnings.push_back(Text::tr("The --feature-gates of %1 was left out: %2", object->key(), error.text()));
        }
    }
    return {};
}

} // namespace

ReleaseChoice::ReleaseChoice(const Dump& dump, const Dump& additions, const Settings& settings) {
    const std::pair<std::optional<Version>, Text> sources[] = {
        {settings.kubeVersion, Text::tr("as asked")},
        {dump.version, dump.coverage.isLive ? Text::tr("from the server") : Text::tr("from the dump")},
        {newestKubelet(dump), Text::tr("from the kubelets")},
        {Release::newest().version, Text::tr("the newest modelled, as the dump names none")}};
    const auto& [wanted, named] =
        *std::ranges::find_if(sources, [](const auto& each) { return each.first.has_value(); });
    release = Release::nearest(wanted.value_or(Version()));
    source = named;
    if (wanted && release.version != *wanted) {
        source = Text::tr("the nearest to %1", wanted->str());
        warnings.push_back(Text::tr("Kubernetes %1 is not modelled: using the nearest release, %2", wanted->str(),
                                    release.version.str()));
    }
    release = withGates(withGates(release, gatesOfOwnScheduler(dump, warnings)), dump.gates);
    release = withGates(release, settings.featureGates);
    for (const Dump* each : {&dump, &additions}) {
        std::ranges::move(assumeGatesShownBy(*each, release), std::back_inserter(warnings));
    }
    checkGates(release, settings.featureGates);
}

std::string_view uncheckedTextAt(const Document& document, Document::Path path) {
    const Document* current = &document;
    for (const std::string_view key : path) {
        if (!current->isMapping()) {
            return {};
        }
        current = &(*current)[key];
    }
    return current->type() == Document::Type::String ? current->text() : "";
}

} // namespace schedscope
