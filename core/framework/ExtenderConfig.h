#pragma once

#include "model/Pod.h"

namespace schedscope {

struct TlsSettings {
    /// PEM text, or else the path of a PEM file.
    struct Material {
        std::string data;
        std::string file;

        bool empty() const { return data.empty() && file.empty(); }
    };

    Material authority;
    Material certificate;
    Material key;
    std::string serverName;
    bool insecure = false;
};

struct ExtenderConfig {
    /// Throws BadValue for what upstream refuses.
    static ExtenderConfig read(const Document& extender);

    /// Whether upstream would send it this pod.
    bool isInterestedIn(const Pod& pod) const;
    /// Its name in a trace. Credentials in the URL are left out.
    std::string name() const;

    std::string urlPrefix;
    std::string filterVerb;
    std::string prioritizeVerb;
    std::string preemptVerb;
    std::string bindVerb;
    std::int64_t weight = 0;
    std::chrono::milliseconds timeout{};
    TlsSettings tls;
    std::vector<Symbol> managedResources;
    std::vector<Symbol> resourcesIgnoredByScheduler;
    bool nodeCacheCapable = false;
    bool ignorable = false;
};

/// Carries an extender's requests. It is handed in only when the user has agreed to calls.
class ExtenderTransport {
public:
    virtual ~ExtenderTransport() = default;

    /// Posts JSON and returns the answer. Throws Error. May be called from several threads at once.
    virtual Document post(const ExtenderConfig& extender, std::string_view verb, const Document& request) const = 0;
};

} // namespace schedscope
