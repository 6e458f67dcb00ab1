#include "admission/QuotaLedger.h"
#include "diagnosis/NearMisses.h"
#include "diagnosis/RefusalCause.h"
#include "fixes/GeneralRemedies.h"
#include "model/Fields.h"
#include "model/Names.h"
#include "model/Strings.h"

#include <cmath>

namespace schedscope::fixes {

namespace {

std::vector<Remedy> toRaiseQuota(const Trace& trace, std::int64_t podsLeft) {
    const auto overruns = QuotaLedger().overrunsOf(trace.pod, *trace.cluster, podsLeft);
    if (overruns.empty()) {
        return {};
    }
    const Object& quota = *overruns.front().quota;
    Document patch;
    std::vector<Text> limits;
    for (const QuotaLedger::Overrun& each : overruns) {
        if (each.quota == &quota) {
            patch = patch.with({"spec", "hard", each.resource.view()}, (each.used + each.asked).str());
            limits.push_back(Text::tr("%1 %2", (each.used + each.asked).str(), each.resource));
        }
    }
    return {Remedy{.kind = "quota",
                   .harm = harm::exception,
                   .title = Text::tr("Raise the quota %1 to %2", quota.name, Text::list(limits)),
                   .changedObject = &quota}
                .run(patchLine("resourcequota", quota.ns, quota.name, patch))
                .causing(Text::tr("Any pod of the namespace may take the new allowance."))};
}

/// The pod's largest value for one field of resources, or else a modest one.
Document typicalAmount(const Document& spec, std::string_view side, std::string_view resource) {
    Quantity largest;
    for (const Document& container : spec["containers"].items()) {
        largest = std::max({largest, Quantity::read(container["resources"][side][resource]),
                            Quantity::read(container["resources"]["requests"][resource])});
    }
    return largest > Quantity() ? largest.str() : resource == "cpu" ? "100m" : "128Mi";
}

std::vector<Remedy> toSetResources(const Trace& trace) {
    std::vector<std::pair<std::string_view, std::string_view>> fields;
    for (const Object* quota : trace.cluster->byIndex(Kind::ResourceQuota, trace.pod.ns)) {
        for (const std::string_view resource : {"cpu", "memory"}) {
            const Document& hard = quota->document["spec"]["hard"];
            for (const std::string_view side : {"requests", "limits"}) {
                if (hard.has(std::string(side) + '.' + std::string(resource)) ||
                    (side == "requests" && hard.has(resource))) {
                    fields.emplace_back(side, resource);
                }
            }
        }
    }
    const auto fill = [fields](const Document& spec) {
        return withEachContainer(spec, [&](Document container) {
            for (const auto& [side, resource] : fields) {
                // A limit alone serves as the request too, and a limit may not be below the request.
                const Document& own = container["resources"];
                if (side == "limits" || !own["limits"].has(resource)) {
                    const Document amount = typicalAmount(spec, side, resource);
                    const bool isBelowRequest = Quantity::read(amount) < Quantity::read(own["requests"][resource]);
                    container = container.withDefault({"resources", side, resource},
                                                      isBelowRequest ? own["requests"][resource] : amount);
                }
            }
            return container;
        });
    };
    const Document& spec = trace.pod.document["spec"];
    std::vector<Text> changed;
    for (const Document filled = fill(spec); const char* list : {"initContainers", "containers"}) {
        for (const Document& container : filled[list].items()) {
            if (!contains(spec[list].items(), container)) {
                changed.emplace_back(container["name"].text());
            }
        }
    }
    return {{"resources",
             harm::tuning,
             Text::tr("Give %1 the resources that the quota counts", Text::list(changed)),
             fill,
             {Text::tr("The amounts are a guess: set what it really needs.")}}};
}

/// Raises a request that is too far below its limit, as a lower limit might kill the container.
Document withinRatios(Document container, const Document& ratios) {
    for (const auto& [key, ratio] : ratios.members()) {
        const Symbol resource = key.symbol();
        const Document own = container["resources"];
        const Quantity limit = Quantity::read(own["limits"][key.text()]);
        const double least = static_cast<double>(resource == names::cpu ? limit.millis() : limit.units()) /
                             std::max(Quantity::read(ratio).approximate(), 1.0);
        const Quantity needed =
            std::min(limit, quantityOf(resource, roundedUp(resource, static_cast<std::int64_t>(std::ceil(least)))));
        if (!own["limits"].has(key.text())) {
            container = container.with({"resources", "limits", key.text()}, own["requests"][key.text()]);
        } else if (own["requests"].has(key.text()) && Quantity::read(own["requests"][key.text()]) < needed) {
            container = container.with({"resources", "requests", key.text()}, needed.str());
        }
    }
    return container;
}

/// Brings each container's requests and limits within the namespace's bounds for containers.
std::vector<Remedy> toObeyLimitRanges(const Trace& trace) {
    std::vector<Document> bounds;
    for (const Object* range : trace.cluster->byIndex(Kind::LimitRange, trace.pod.ns)) {
        std::ranges::copy_if(range->document["spec"]["limits"].items(), std::back_inserter(bounds),
                             [](const Document& each) { return each["type"].text() == "Container"; });
    }
    const auto clamp = [bounds](Document container) {
        for (const Document& bound : bounds) {
            for (const std::string_view side : {"requests", "limits"}) {
                for (const Document written = container["resources"][side];
                     const auto& [key, amount] : written.members()) {
                    const Document& most = bound["max"][key.text()];
                    const Document& least = bound["min"][key.text()];
                    const bool isAbove = !most.isNull() && Quantity::read(amount) > Quantity::read(most);
                    if (isAbove || Quantity::read(amount) < Quantity::read(least)) {
                        container = container.with({"resources", side, key.text()}, isAbove ? most : least);
                    }
                }
            }
            container = withinRatios(container, bound["maxLimitRequestRatio"]);
        }
        return container;
    };
    const Document& spec = trace.pod.document["spec"];
    const ResourceList before = totalRequests(trace.pod, {});
    const ResourceList after =
        totalRequests(Pod(trace.pod.document.with({"spec"}, withEachContainer(spec, clamp))), {});
    const bool isHalved = std::ranges::any_of(before, [&](const ResourceList::Entry& each) {
        return 2 * after.amount(each.resource) < before.amount(each.resource);
    });
    return {{"bounds", isHalved ? harm::lastResort : harm::tuning,
             Text::tr("Bring its resources within the LimitRange"),
             [=](const Document& each) { return withEachContainer(each, clamp); }}};
}

std::vector<Remedy> toFindPriorityClass(const Trace& trace) {
    const Symbol written = trace.pod.document["spec"]["priorityClassName"].symbol();
    const auto naming = [](const Document& name) {
        return [=](const Document& spec) { return spec.with({"priorityClassName"}, name); };
    };
    std::vector<Remedy> remedies;
    const auto meant = likelyObject(*trace.cluster, Kind::PriorityClass, {}, written);
    for (const Object* other : trace.cluster->all(Kind::PriorityClass)) {
        const bool sharesStem =
            other->name.view().starts_with(written.view().substr(0, written.view().find('-') + 1)) &&
            hasPart(written.view(), "-");
        if (other->name == meant || (sharesStem && !other->name.view().starts_with("system-"))) {
            remedies.push_back({"respell", other->name == meant ? harm::slip : harm::exception,
                                Text::tr("Use %1 instead of %2", other->name, written), naming(other->name)});
        }
    }
    remedies.push_back({"unprioritize",
                        harm::weakerRule,
                        Text::tr("Drop its priorityClassName"),
                        naming({}),
                        {Text::tr("It then has the default priority, and may be preempted.")}});
    remedies.push_back(Remedy{"priority-class", harm::lastResort, Text::tr("Create the PriorityClass %1", written)}
                           .run(commandLine({"create", "priorityclass", written.str()}, {}, {"--value=0"}))
                           .causing(Text::tr("Its value of 0 is made up: ask what it should be.")));
    return remedies;
}

} // namespace

std::vector<Remedy> toGetAdmitted(const Trace& trace, std::int64_t podsLeft) {
    switch (causeOfRefusal(*trace.cluster, trace.pod.ns, trace.message).code) {
    case CauseCode::QuotaExceeded:
        return toRaiseQuota(trace, podsLeft);
    case CauseCode::QuotaNeedsResources:
        return toSetResources(trace);
    case CauseCode::LimitRange:
        return toObeyLimitRanges(trace);
    case CauseCode::PriorityClassMissing:
        return toFindPriorityClass(trace);
    default:
        return {};
    }
}

} // namespace schedscope::fixes
