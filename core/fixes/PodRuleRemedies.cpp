// Remedies for the rules that a pod has about other pods: host ports, spread and affinity.

#include "diagnosis/NearMisses.h"
#include "diagnosis/SpreadTable.h"
#include "fixes/Remedy.h"
#include "model/Fields.h"
#include "model/Names.h"
#include "plugins/InterPodAffinity/Terms.h"

#include <fmt/format.h>

namespace schedscope::fixes {
namespace {

Remedy::SpecChange settingOnConstraint(const Symbol& key, const std::vector<Document::Member>& fields) {
    return [=](const Document& spec) {
        return spec.with({"topologySpreadConstraints"},
                         mapList(spec["topologySpreadConstraints"], [&](Document constraint) {
                             const bool isMeant = key == constraint["topologyKey"].text() &&
                                                  constraint["whenUnsatisfiable"].text() == "DoNotSchedule";
                             for (const auto& [field, value] : isMeant ? fields : std::vector<Document::Member>()) {
                                 constraint = constraint.with({field.text()}, value);
                             }
                             return constraint;
                         }));
    };
}

void proposeForConstraint(const Obstacle& obstacle, const SpreadTable& table) {
    const SpreadConstraint& constraint = table.constraint;
    const Symbol& key = constraint.topologyKey;
    if (const Symbol* domain = obstacle.node().labels.find(key); domain == nullptr) {
        if (const auto meant = likelyLabelKey(key, obstacle.cluster().nodes())) {
            obstacle.propose({"respell", harm::slip, Text::tr("Spread over %1 instead of %2", *meant, key),
                              settingOnConstraint(key, {{"topologyKey", *meant}})});
        }
    } else if (const auto row = std::ranges::find(table.rows, *domain, &SpreadTable::Row::domain);
               row->standing != SpreadTable::Standing::Refused) {
        return;
    } else {
        const auto eligible = std::ssize(table.rows) - std::ranges::count(table.rows, SpreadTable::Standing::Ignored,
                                                                          &SpreadTable::Row::standing);
        const std::int64_t skew =
            row->pods + (constraint.selector.matches(obstacle.pod().labels) ? 1 : 0) - table.minimum;
        if (table.hasTooFewDomains) {
            obstacle
                .propose({"minDomains", harm::tuning, Text::tr("Lower minDomains to %1", eligible),
                          settingOnConstraint(key, {{"minDomains", eligible}})})
                .causing(Text::tr("Its pods no longer wait for %1 domains to exist.", constraint.minDomains));
        } else if (!constraint.honorsTaints) {
            obstacle
                .propose({"honor", harm::cleanUp, Text::tr("Set nodeTaintsPolicy to Honor in its spread over %1", key),
                          settingOnConstraint(key, {{"nodeTaintsPolicy", "Honor"}})})
                .causing(Text::tr("Domains whose nodes it may not use no longer count."));
        }
        obstacle
            .propose({"maxSkew", harm::exception, Text::tr("Raise maxSkew to %1 in its spread over %2", skew, key),
                      settingOnConstraint(key, {{"maxSkew", skew}})})
            .causing(Text::tr("Its pods may then be spread less evenly."));
    }
    obstacle
        .propose({"unspread", harm::weakerRule, Text::tr("Make its spread over %1 a preference (ScheduleAnyway)", key),
                  settingOnConstraint(key, {{"whenUnsatisfiable", "ScheduleAnyway"}, {"minDomains", {}}})})
        .causing(Text::tr("Nothing then guarantees the spread."));
}

/// The required term at `position` becomes what `replace` makes of it.
Remedy::SpecChange replacingTerm(std::string_view side, std::size_t position,
                                 const std::function<Document(const Document&)>& replace) {
    return [=](const Document& spec) {
        std::size_t index = 0;
        return spec.with({"affinity", side, requiredKey},
                         mapList(spec["affinity"][side][requiredKey],
                                 [&](const Document& term) { return index++ == position ? replace(term) : term; }));
    };
}

Remedy::SpecChange softeningTerm(std::string_view side, std::size_t position) {
    return [=](const Document& spec) {
        const Document& terms = spec["affinity"][side][requiredKey];
        if (position >= terms.items().size()) {
            return spec;
        }
        const Document& soft = terms.items()[position];
        return spec
            .with({"affinity", side, requiredKey},
                  filterList(terms, [&](const Document& term) { return &term != &soft; }))
            .withAppended({"affinity", side, preferredKey},
                          Document::mapping({{"weight", maxNodeScore}, {"podAffinityTerm", soft}}));
    };
}

void proposeForAttraction(const Obstacle& obstacle, const AffinityTerm& term, std::size_t position) {
    if (const auto slip = AffinitySlip::of(term, obstacle.cluster()); slip && slip->ns.empty()) {
        const auto respell = [slip = *slip](const Document& each) {
            const Document& selector = each["labelSelector"];
            const auto inExpression = [&](const Document& expression) {
                return slip.key == expression["key"].text() ? expression.with({"values"}, Document::list({slip.meant}))
                                                            : expression;
            };
            return each.with(
                {"labelSelector"},
                selector["matchLabels"].has(slip.key.view())
                    ? selector.with({"matchLabels", slip.key.view()}, slip.meant)
                    : selector.with({"matchExpressions"}, mapList(selector["matchExpressions"], inExpression)));
        };
        obstacle.propose({"respell", harm::slip,
                          Text::tr("Join the pods of %1=%2 instead of %1=%3", slip->key, slip->meant, slip->written),
                          replacingTerm("podAffinity", position, respell)});
    } else if (slip) {
        obstacle.propose(
            {"namespace", harm::tuning, Text::tr("Look for %1 in the namespace %2", term.selector.str(), slip->ns),
             replacingTerm("podAffinity", position,
                           [ns = slip->ns](const Document& each) { return each.withAppended({"namespaces"}, ns); })});
    }
    obstacle
        .propose({"unattract", harm::weakerRule, Text::tr("Make its affinity to %1 a preference", term.selector.str()),
                  softeningTerm("podAffinity", position)})
        .causing(Text::tr("It may then run away from those pods."));
}

void proposeForRepulsion(const Obstacle& obstacle, const AffinityTerm& term, std::size_t position) {
    if (term.topologyKey != names::hostname) {
        obstacle
            .propose({"narrow", harm::hurry,
                      Text::tr("Keep it from %1 by node instead of by %2", term.selector.str(), term.topologyKey),
                      replacingTerm("podAntiAffinity", position,
                                    [](const Document& each) { return each.with({"topologyKey"}, names::hostname); })})
            .causing(Text::tr("They may then share a %1, and fail together.", term.topologyKey));
    }
    obstacle
        .propose({"unrepel", harm::weakerRule,
                  Text::tr("Make its anti-affinity to %1 a preference", term.selector.str()),
                  softeningTerm("podAntiAffinity", position)})
        .causing(Text::tr("They may then share a node, and fail together."));
}

} // namespace

void forPorts(const Obstacle& obstacle) {
    std::vector<Symbol> taken;
    for (const Object* holder : obstacle.rejection.finding.culprits) {
        const auto& held = static_cast<const Pod*>(holder)->hostPorts;
        const auto found = std::ranges::find_first_of(obstacle.pod().hostPorts, held, &HostPort::conflictsWith);
        taken.push_back(found->id);
    }
    if (taken.empty() || obstacle.pod().document["spec"]["hostNetwork"].flag()) {
        return;
    }
    const auto release = [id = taken.front()](const Document& container) {
        return container.with({"ports"}, mapList(container["ports"], [&](const Document& port) {
                                  return id == fmt::format("{}/{}", port["hostPort"].integer(),
                                                           port["protocol"].text("TCP"))
                                             ? port.with({"hostPort"}, {})
                                             : port;
                              }));
    };
    obstacle
        .propose({"port", harm::weakerRule, Text::tr("Give up the host port %1", taken.front()),
                  [=](const Document& spec) { return withEachContainer(spec, release); }})
        .causing(Text::tr("Clients must then reach it through a Service, not at its node's address."));
}

void forSpread(const Obstacle& obstacle) {
    for (const SpreadTable& table : spreadTablesOf(obstacle.trace)) {
        if (table.constraint.required && !table.isDefault) {
            proposeForConstraint(obstacle, table);
        }
    }
}

void forPodAffinity(const Obstacle& obstacle) {
    std::size_t attractions = 0;
    std::size_t repulsions = 0;
    for (const AffinityTerm& term : obstacle.pod().affinityTerms) {
        const auto isSelected = [&](const Object* other) {
            return plugins::ownTermSelects(obstacle.cluster(), term, static_cast<const Pod&>(*other));
        };
        if (term.role == AffinityTerm::Role::RequiredAffinity &&
            obstacle.rejection.code == Code::UnschedulableAndUnresolvable) {
            proposeForAttraction(obstacle, term, attractions++);
        } else if (term.role == AffinityTerm::Role::RequiredAntiAffinity) {
            if (std::ranges::any_of(obstacle.rejection.finding.culprits, isSelected)) {
                proposeForRepulsion(obstacle, term, repulsions);
            }
            ++repulsions;
        }
    }
}

} // namespace schedscope::fixes
