#include "diagnosis/RefusalCause.h"

#include "diagnosis/NearMisses.h"
#include "diagnosis/Remedy.h"
#include "model/Strings.h"

#include <re2/re2.h>

namespace schedscope {

namespace {

/// From "requests.cpu=500m,pods=1".
std::string amountIn(std::string_view list, const std::string& key) {
    for (std::string_view item : split(list, ',')) {
        if (takePrefix(item, key + '=')) {
            return std::string(item);
        }
    }
    return "0";
}

std::optional<Cause> exceededQuota(const Symbol& ns, const std::string& message) {
    static const RE2 pattern(R"(exceeded quota: ([^,]+), requested: (\S+), used: (\S+), limited: (\S+))");
    std::string quota;
    std::string requested;
    std::string used;
    std::string limited;
    if (!RE2::PartialMatch(message, pattern, &quota, &requested, &used, &limited)) {
        return std::nullopt;
    }
    const std::string key = requested.substr(0, requested.find('='));
    std::string_view resource = key;
    takePrefix(resource, "requests.") || takePrefix(resource, "limits.") || takePrefix(resource, "count/");
    const Text what = key.starts_with("limits.") ? Text(key) : Text(resource);
    const std::string taken = amountIn(used, key);
    const std::string limit = amountIn(limited, key);
    const Text headline = Quantity::parse(taken) >= Quantity::parse(limit)
                              ? Text::tr("Quota %1 has no %2 left (%3 of %4).", quota, what, taken, limit)
                              : Text::tr("Quota %1 has too little %2 left for %3 more (%4 of %5 used).", quota, what,
                                         amountIn(requested, key), taken, limit);
    return Cause{CauseCode::QuotaExceeded, headline, Symbol(resource)}.link(
        referenceTo(Kind::ResourceQuota, ns, Symbol(quota)), Text::tr("It allows %1, and %2 is used.", limited, used));
}

/// Some clusters, such as GKE's, let a namespace use a priority class only under a quota for it.
std::optional<Cause> missingScopedQuota(const Symbol& ns, const std::string& message) {
    static const RE2 pattern(R"(insufficient quota to match these scopes: \[\{PriorityClass In \[([^\]]*))");
    std::string classes;
    if (!RE2::PartialMatch(message, pattern, &classes)) {
        return std::nullopt;
    }
    return Cause{CauseCode::QuotaExceeded, Text::tr("Its namespace has no quota for its priority class.")}.advise(
        Text::tr("Use another PriorityClass, or give %1 a quota with the scope %2", ns,
                 Text::list(textsOf(split(classes, ' ')))));
}

std::optional<Cause> unmetQuota(const Symbol& ns, const std::string& message) {
    static const RE2 pattern(R"(failed quota: ([^:]+): must specify (.*))");
    std::string quota;
    std::string demands;
    if (!RE2::PartialMatch(message, pattern, &quota, &demands)) {
        return std::nullopt;
    }
    std::vector<Text> fields;
    std::set<std::string_view> containers;
    for (const std::string_view demand : split(demands, ';')) {
        const std::size_t mark = demand.find(" for: ");
        fields.emplace_back(trimmed(demand.substr(0, mark)));
        for (const std::string_view name : split(mark == std::string_view::npos ? "" : demand.substr(mark + 6), ',')) {
            containers.insert(name);
        }
    }
    const Text who =
        containers.empty() ? Text::tr("the pod") : Text::tr("the container %1", Text::list(textsOf(containers)));
    return Cause{CauseCode::QuotaNeedsResources,
                 Text::tr("Quota %1 needs resources on every container, and %2 lacks them.", quota, who)}
        .note(Text::tr("It must set %1.", Text::list(fields, fields.size())))
        .link(referenceTo(Kind::ResourceQuota, ns, Symbol(quota)),
              Text::tr("It counts %1, so each container must set them.", Text::list(fields, fields.size())));
}

std::optional<Cause> missingPriorityClass(const Cluster& cluster, const std::string& message) {
    static const RE2 pattern(R"(no PriorityClass with name (\S+) was found)");
    std::string name;
    if (!RE2::PartialMatch(message, pattern, &name)) {
        return std::nullopt;
    }
    std::vector<const Object*> classes = cluster.all(Kind::PriorityClass);
    std::erase_if(classes, [](const Object* each) { return each->name.view().starts_with("system-"); });
    const auto meant = likelyObject(cluster, Kind::PriorityClass, {}, Symbol(name));
    return Cause{CauseCode::PriorityClassMissing, Text::tr("Its PriorityClass %1 does not exist.", name)}
        .note(meant             ? Text::tr("The nearest is %1.", *meant)
              : classes.empty() ? Text()
                                : Text::tr("The cluster has %1.", Text::list(textsOf(classes, &Object::name))))
        .link(referenceTo(Kind::PriorityClass, {}, Symbol(name)), Text::tr("It is not there."));
}

std::optional<Cause> missingServiceAccount(const Symbol& ns, const std::string& message) {
    static const RE2 pattern(R"re(service ?account "([^"]+)" not found)re");
    std::string name;
    if (!RE2::PartialMatch(message, pattern, &name)) {
        return std::nullopt;
    }
    return Cause{CauseCode::ServiceAccountMissing, Text::tr("Its service account %1 does not exist.", name)}
        .link(ns.str() + "/serviceaccount/" + name, Text::tr("It is not there."))
        .advise(Text::tr("Create the service account %1, and give it the roles that the pod needs", name),
                kubectl({"create", "serviceaccount", name}, ns));
}

std::optional<Cause> brokenLimitRange(const Cluster& cluster, const Symbol& ns, const std::string& message) {
    static const RE2 servers(
        R"(((?:minimum|maximum) (\S+) usage per \w+ is [^\]]*?(?:is [^\s,\]]+|specified))|((\S+) max limit to request ratio per \w+ is [^\]]*))");
    static const RE2 ours(R"(LimitRange \S+ ((?:sets a \w+|needs the) (\S+) .*))");
    std::string rule;
    std::string resource;
    std::string ratioRule;
    std::string ratioResource;
    if (!RE2::PartialMatch(message, servers, &rule, &resource, &ratioRule, &ratioResource) &&
        !RE2::PartialMatch(message, ours, &rule, &resource)) {
        return std::nullopt;
    }
    rule += ratioRule;
    const bool isOurs = rule.starts_with("sets ") || rule.starts_with("needs ");
    Cause cause{CauseCode::LimitRange,
                isOurs ? Text::tr("A LimitRange %1.", abridged(rule, 86))
                       : Text::tr("A LimitRange refuses it: %1.", abridged(rule, 72)),
                Symbol(resource + ratioResource.substr(ratioResource.starts_with('[') ? 1 : 0))};
    for (const Object* range : cluster.byIndex(Kind::LimitRange, ns)) {
        cause.link(*range, Text::tr("It bounds the resources of the namespace's pods."));
    }
    return cause;
}

/// The server checks a template's own requests against its limits, so a pod fails that only by a default limit.
std::optional<Cause> requestOverDefault(const Cluster& cluster, const Symbol& ns, const std::string& message) {
    static const RE2 servers(R"re(Invalid value: "([^"]+)": must be less than or equal to (\S+) limit)re");
    static const RE2 ours(R"(requests\.(\S+): the request (\S+) is above the limit ([^:]+))");
    std::string request;
    std::string resource;
    std::string limit;
    if (!RE2::PartialMatch(message, servers, &request, &resource) &&
        !RE2::PartialMatch(message, ours, &resource, &request, &limit)) {
        return std::nullopt;
    }
    Cause cause{CauseCode::LimitRange,
                Text::tr("It asks for %1 %2, which is above the default limit of a LimitRange.", request, resource),
                Symbol(resource)};
    for (const Object* range : cluster.byIndex(Kind::LimitRange, ns)) {
        for (const Document& item : range->document["spec"]["limits"].items()) {
            const auto given = Quantity::parse(item["default"][resource].text());
            if (given && (limit.empty() || given == Quantity::parse(limit))) {
                cause.link(*range, Text::tr("Its default %1 limit is %2.", resource, given->str()));
            }
        }
    }
    // A typed template has passed no check, so the limit may be its own.
    if (!limit.empty() && cause.chain.empty()) {
        return std::nullopt;
    }
    return cause.advise(Text::tr("Set a %1 limit of at least %2", resource, request));
}

std::optional<Cause> brokenPodSecurity(const Symbol& ns, const std::string& message) {
    static const RE2 pattern(R"re(violates PodSecurity "(\w+)[^"]*": (.*))re");
    std::string level;
    std::string breaches;
    if (!RE2::PartialMatch(message, pattern, &level, &breaches)) {
        return std::nullopt;
    }
    return Cause{CauseCode::CreateRefused, Text::tr("Its pods break the PodSecurity level %1 of its namespace.", level)}
        .note(Text::tr("It says \"%1\".", abridged(breaches, 110)))
        .link(referenceTo(Kind::Namespace, {}, ns), Text::tr("It enforces the level %1.", level))
        .advise(Text::tr("Drop what the level forbids, or change the namespace's pod-security.kubernetes.io/enforce"),
                kubectl({"get", "namespace", ns.str()}, {}, {"--show-labels"}));
}

} // namespace

Cause causeOfRefusal(const Cluster& cluster, const Symbol& ns, std::string_view message) {
    const std::string text(message);
    for (const auto& cause :
         {exceededQuota(ns, text), unmetQuota(ns, text), missingPriorityClass(cluster, text),
          missingServiceAccount(ns, text), brokenLimitRange(cluster, ns, text), missingScopedQuota(ns, text),
          requestOverDefault(cluster, ns, text), brokenPodSecurity(ns, text)}) {
        if (cause) {
            return Cause(*cause).rootedIn(cause->chain.empty() ? ""
                                                               : cause->chain.back().object + cause->resource.str());
        }
    }
    // What comes before the reason only names the pod.
    static const RE2 preamble(R"(^.*?(is forbidden|is invalid|Error creating|failed error|Internal error occurred): )");
    static const RE2 place(R"(^([^":]+:\d+: )?(spec\.\S+: )?)");
    std::string reason = text;
    while (RE2::Replace(&reason, preamble, "")) {
    }
    std::string gist = reason;
    RE2::Replace(&gist, place, "");
    return Cause{CauseCode::CreateRefused, Text::tr("The API server refuses its pods: \"%1\".", abridged(gist, 64))}
        .advise(Text::tr("Mend what the API server objects to: %1", abridged(reason, 300)));
}

} // namespace schedscope
