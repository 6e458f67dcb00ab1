#include "simulation/MissingData.h"

#include "framework/CoverageCheck.h"
#include "model/AdmissionNote.h"
#include "model/Fields.h"
#include "simulation/Omissions.h"

namespace schedscope {

namespace {

void checkAdmission(CoverageCheck& check) {
    const Document& spec = check.pod.document["spec"];
    std::vector<Kind> kinds = {Kind::LimitRange, Kind::ResourceQuota};
    if (!spec.has("priority")) {
        kinds.push_back(Kind::PriorityClass);
    }
    if (spec.has("runtimeClassName")) {
        kinds.push_back(Kind::RuntimeClass);
    }
    check.need(kinds, Text::tr("the API server may change or refuse a new pod"));

    std::vector<Text> webhooks;
    for (const Kind kind : {Kind::MutatingWebhookConfiguration, Kind::ValidatingWebhookConfiguration}) {
        std::ranges::move(textsOf(check.cluster.all(kind), &Object::name), std::back_inserter(webhooks));
    }
    if (!webhooks.empty()) {
        check.doubt(
            Text::tr("The admission webhooks of %1 were not run, and may change or refuse it", Text::list(webhooks)));
    }
}

void checkPlugin(const Trace& trace, const PluginInfo& plugin, std::vector<Doubt>& doubts) {
    CoverageCheck check(trace, plugin.name, doubts);
    if (plugin.coverage.check != nullptr) {
        plugin.coverage.check(check);
    } else if (!plugin.reads.kinds.empty() && std::ranges::count(trace.filters, plugin.name, &FilterRun::name) > 0) {
        check.need(plugin.reads.kinds, Text::tr("%1 may decide otherwise", plugin.name));
    }
}

} // namespace

std::vector<Doubt> doubtsFromMissingData(const Trace& trace) {
    const Coverage& coverage = trace.cluster->coverage();
    std::vector<Doubt> doubts;
    CoverageCheck general(trace, "", doubts);
    if (!coverage.damagedFiles.empty()) {
        general.doubt(Text::tr("Some objects may be missing, as %1 could not be read",
                               Text::list(textsOf(coverage.damagedFiles))));
    }
    checkOmissions(general);
    if (wasTyped(trace.pod)) {
        CoverageCheck admission(trace, "Admission", doubts);
        checkAdmission(admission);
    }
    if (coverage.isLive) {
        general.need({Kind::Node}, Text::tr("no node was judged"));
    }
    if (trace.cluster->nodes().size() > 0) {
        for (const RegisteredPlugin& plugin : trace.configuration->knownPlugins) {
            checkPlugin(trace, plugin.info, doubts);
        }
    }
    return doubts;
}

} // namespace schedscope
