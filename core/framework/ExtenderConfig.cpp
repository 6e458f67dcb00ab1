#include "framework/ExtenderConfig.h"

#include "model/Fields.h"

#include "model/Strings.h"

#include <absl/strings/escaping.h>

namespace schedscope {
namespace {

TlsSettings::Material readMaterial(const Document& tls, const std::string& prefix) {
    TlsSettings::Material material{{}, std::string(tls[prefix + "File"].text())};
    if (const Document& data = tls[prefix + "Data"]; !absl::Base64Unescape(std::string(data.text()), &material.data)) {
        throw BadValue(data, Text::tr("is not base64"));
    }
    return material;
}

TlsSettings readTls(const Document& extender) {
    const Document& tls = extender["tlsConfig"];
    refuseUnknownKeys(tls, "insecure serverName certFile keyFile caFile certData keyData caData");
    TlsSettings settings{readMaterial(tls, "ca"), readMaterial(tls, "cert"), readMaterial(tls, "key"),
                         std::string(tls["serverName"].text()), tls["insecure"].flag()};
    if (settings.insecure && !settings.authority.empty()) {
        throw BadValue(tls["insecure"], Text::tr("cannot be combined with a certificate authority"));
    }
    // As upstream does: enableHTTPS without an authority turns verification off.
    settings.insecure = settings.insecure || (extender["enableHTTPS"].flag() && settings.authority.empty());
    return settings;
}

} // namespace

ExtenderConfig ExtenderConfig::read(const Document& extender) {
    refuseUnknownKeys(extender, "urlPrefix filterVerb preemptVerb prioritizeVerb weight bindVerb enableHTTPS tlsConfig "
                                "httpTimeout nodeCacheCapable managedResources ignorable");
    ExtenderConfig config;
    config.urlPrefix = extender["urlPrefix"].text();
    config.filterVerb = extender["filterVerb"].text();
    config.prioritizeVerb = extender["prioritizeVerb"].text();
    config.preemptVerb = extender["preemptVerb"].text();
    config.bindVerb = extender["bindVerb"].text();
    config.weight = extender["weight"].integer();
    if (!config.prioritizeVerb.empty() && config.weight <= 0) {
        throw BadValue(extender, Text::tr("an extender with a prioritizeVerb needs a positive `weight`"));
    }
    config.timeout = readDuration(extender["httpTimeout"], {});
    if (config.timeout.count() == 0) {
        config.timeout = std::chrono::seconds(5);
    }
    config.tls = readTls(extender);
    config.nodeCacheCapable = extender["nodeCacheCapable"].flag();
    config.ignorable = extender["ignorable"].flag();
    for (const Document& resource : extender["managedResources"].items()) {
        refuseUnknownKeys(resource, "name ignoredByScheduler");
        const Document& name = require(resource, "name");
        if (!isQualifiedName(name.text()) || !isExtendedResource(name.text())) {
            throw BadValue(name, Text::tr("`%1` is not an extended resource such as example.com/widget", name.text()));
        }
        config.managedResources.push_back(name.symbol());
        if (resource["ignoredByScheduler"].flag()) {
            config.resourcesIgnoredByScheduler.push_back(name.symbol());
        }
    }
    return config;
}

bool ExtenderConfig::isInterestedIn(const Pod& pod) const {
    const auto namesManagedResource = [&](const Document& container) {
        return std::ranges::any_of(managedResources, [&](const Symbol& resource) {
            const Document& resources = container["resources"];
            return resources["requests"].has(resource.view()) || resources["limits"].has(resource.view());
        });
    };
    const Document& spec = pod.document["spec"];
    return managedResources.empty() || std::ranges::any_of(spec["containers"].items(), namesManagedResource) ||
           std::ranges::any_of(spec["initContainers"].items(), namesManagedResource);
}

std::string ExtenderConfig::name() const {
    return "Extender " + withoutUserInfo(urlPrefix);
}

} // namespace schedscope
