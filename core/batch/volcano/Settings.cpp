#include "batch/volcano/Settings.h"

#include "batch/NodeFit.h"
#include "batch/volcano/Volcano.h"
#include "model/Names.h"
#include "model/Strings.h"
#include "snapshot/JsonParser.h"

namespace schedscope::batch::volcano {
namespace {

constexpr std::string_view installed = R"({"actions": "enqueue, allocate, backfill", "tiers": [
    {"plugins": [{"name": "priority"}, {"name": "gang"}, {"name": "conformance"}]},
    {"plugins": [{"name": "overcommit"}, {"name": "drf"}, {"name": "predicates"}, {"name": "proportion"},
                 {"name": "nodeorder"}, {"name": "binpack"}]}]})";

OwnScore binpack(const Settings& settings, const Cluster& cluster, const Amounts& asked) {
    std::map<Symbol, double> weights = {{names::cpu, settings.argument("binpack", "binpack.cpu", 1)},
                                        {names::memory, settings.argument("binpack", "binpack.memory", 1)}};
    for (const std::string_view each :
         split(settings.plugin("binpack")["arguments"]["binpack.resources"].text(), ',')) {
        weights[Symbol(trimmed(each))] =
            settings.argument("binpack", "binpack.resources." + std::string(trimmed(each)), 1);
    }
    std::erase_if(weights, [&](const auto& each) { return !asked.contains(each.first); });
    return {"binpack", std::llround(settings.argument("binpack", "binpack.weight", 1)),
            [&cluster, &asked, weights](NodeIndex node) {
                double sum = 0;
                double whole = 0;
                for (const auto& [resource, weight] : weights) {
                    sum += weight * shareUsed(cluster, node, resource, asked.at(resource));
                    whole += weight;
                }
                return whole > 0 ? 100 * sum / whole : 0;
            }};
}

/// Volcano keeps the formula that upstream had until 1.35, whatever the cluster's release.
OwnScore balanced(std::int64_t weight, const Cluster& cluster, const Amounts& asked) {
    std::vector<Symbol> resources = {names::cpu, names::memory};
    if (const Symbol gpu("nvidia.com/gpu"); asked.contains(gpu)) {
        resources.push_back(gpu);
    }
    return {"balancedresource", weight, [&cluster, &asked, resources](NodeIndex node) {
                std::array<double, 3> all{};
                const auto shares = std::span(all).first(resources.size());
                std::ranges::transform(resources, shares.begin(), [&](const Symbol& each) {
                    return std::min(1.0, shareUsed(cluster, node, each, valueIn(asked, each)));
                });
                const double mean = (all[0] + all[1] + all[2]) / 3;
                double squares = 0;
                std::ranges::for_each(shares, [&](double share) { squares += (share - mean) * (share - mean); });
                return std::floor(
                    (1 - (shares.size() == 2 ? std::abs((all[0] - all[1]) / 2) : std::sqrt(squares / 3))) * 100);
            }};
}

OwnScore mostRequested(std::int64_t weight, const Cluster& cluster, const Pod& pod) {
    return {"mostrequested", weight, [&cluster, own = nonZeroRequests(pod, cluster.release())](NodeIndex node) {
                const auto percent = [&](const Symbol& resource, std::int64_t more) {
                    const std::int64_t all = std::max<std::int64_t>(1, cluster.nodes().allocatable(resource)[node]);
                    return std::min(all, cluster.occupancy().nonZeroRequested(resource)[node] + more) * 100 / all;
                };
                const std::int64_t mean = (percent(names::cpu, own.first) + percent(names::memory, own.second)) / 2;
                return static_cast<double>(mean);
            }};
}

} // namespace

Settings::Settings(const Cluster& cluster) {
    const std::vector<const Object*> maps = cluster.all(Kind::VolcanoConfig);
    document = maps.empty() ? parseJson(installed) : embeddedYaml(*maps.front(), configurationKey);
    if (maps.empty()) {
        doubts.push_back(Text::tr("%1's configuration was not given, so the installed default is assumed", "Volcano"));
    }
    const auto note = [this](std::string_view name, std::string_view modelled) {
        if (!contains(split(modelled, ' '), name)) {
            doubts.push_back(Text::tr("Volcano's %1 is not modelled, so the answer is uncertain", name));
        }
    };
    readFrom(maps.empty() ? "" : placeOf(*maps.front(), configurationKey), document, [&] {
        for (const std::string_view action : split(require(document, "actions").text(), ',')) {
            note(actions.emplace_back(trimmed(action)), "enqueue allocate backfill");
        }
        for (const Document& tier : document["tiers"].items()) {
            for (const Document& each : tier["plugins"].items()) {
                each["arguments"].members();
                note(require(each, "name").text(),
                     "priority gang conformance overcommit drf predicates proportion capacity nodeorder binpack");
            }
        }
    });
}

const Document& Settings::plugin(std::string_view name) const {
    static const Document none;
    for (const Document& tier : document["tiers"].items()) {
        for (const Document& each : tier["plugins"].items()) {
            if (each["name"].text() == name) {
                return each;
            }
        }
    }
    return none;
}

double Settings::argument(std::string_view name, std::string_view key, double ifAbsent) const {
    // Volcano passes over a value that is not a number.
    const Document& value = plugin(name)["arguments"][key];
    return value.type() == Document::Type::Integer ? static_cast<double>(value.integer())
           : value.type() == Document::Type::Real  ? value.real()
                                                   : ifAbsent;
}

void Settings::score(Trace& trace) const {
    const auto weight = [this](const std::string& key, double ifAbsent) -> std::int64_t {
        return has("nodeorder") ? std::llround(argument("nodeorder", key + ".weight", ifAbsent)) : 0;
    };
    const Amounts asked = askedBy(trace.pod);
    std::vector<OwnScore> own;
    if (const std::int64_t most = weight("mostrequested", 0); most != 0) {
        own.push_back(mostRequested(most, *trace.cluster, trace.pod));
    }
    if (const std::int64_t even = weight("balancedresource", 1); even != 0 && asked.size() > 1) {
        own.push_back(balanced(even, *trace.cluster, asked));
    }
    if (has("binpack")) {
        own.push_back(binpack(*this, *trace.cluster, asked));
    }
    rescore(trace,
            {{"NodeResourcesFit", weight("leastrequested", 1)},

             {"NodeAffinity", weight("nodeaffinity", 2)},
             {"InterPodAffinity", weight("podaffinity", 2)},
             {"TaintToleration", weight("tainttoleration", 3)},
             {"ImageLocality", weight("imagelocality", 1)},
             {"PodTopologySpread", weight("podtopologyspread", 2)}},
            own);
}

} // namespace schedscope::batch::volcano
