#include "fixes/Management.h"

namespace schedscope::fixes {

Text managerOf(const Object& object) {
    const auto label = [&](std::string_view key) { return object.document["metadata"]["labels"][key].text(); };
    const std::string_view tracking =
        object.annotation("argocd.argoproj.io/tracking-id").text(label("argocd.argoproj.io/instance"));
    if (const Document& owner = object.controller(); !owner.isNull()) {
        return Text::tr("operator of %1 %2", owner["kind"].text(), owner["name"].text());
    }
    // Argo CD and Flux often install Helm charts, and it is they that undo a change.
    if (!tracking.empty()) {
        return Text::tr("Argo CD application %1", tracking.substr(0, tracking.find(':')));
    }
    if (const std::string_view name = label("helm.toolkit.fluxcd.io/name"); !name.empty()) {
        return Text::tr("Flux HelmRelease %1", name);
    }
    if (const std::string_view name = label("kustomize.toolkit.fluxcd.io/name"); !name.empty()) {
        return Text::tr("Flux Kustomization %1", name);
    }
    const std::string_view release = object.annotation("meta.helm.sh/release-name").text();
    if (!release.empty() || label("app.kubernetes.io/managed-by") == "Helm") {
        const std::string_view name = release.empty() ? label("app.kubernetes.io/instance") : release;
        return name.empty() ? Text::tr("Helm chart that installed it") : Text::tr("Helm release %1", name);
    }
    return {};
}

} // namespace schedscope::fixes
