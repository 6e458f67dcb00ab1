#include "diagnosis/explainers/Volumes/Volumes.h"

#include "model/Fields.h"
#include "model/Storage.h"

namespace schedscope::explainers {

void demandVolumes(ExcerptBuilder& out) {
    const auto takesStorage = [](const Document& each) {
        return !each.has("projected") && !each.has("configMap") && !each.has("secret") && !each.has("emptyDir");
    };
    const auto isAtFault = [&, &atFault = out.rejection.finding.claims](const Document& volume) {
        const Symbol name = volume["persistentVolumeClaim"]["claimName"].symbol();
        const auto* claim = out.cluster.find<VolumeClaim>(out.pod.ns, name);
        return !name.empty() && (claim == nullptr || atFault.empty() || contains(atFault, claim));
    };
    const Document fields = withOnly("volumes", filterList(out.spec()["volumes"], takesStorage));
    out.demand(out.pod, fields, itemsWhere(fields["volumes"], isAtFault));
}

} // namespace schedscope::explainers
