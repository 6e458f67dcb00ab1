#include "framework/Profile.h"

#include "model/Fields.h"
#include "model/Names.h"

#include <absl/strings/ascii.h>

namespace schedscope {
namespace {

struct Enabled {
    std::string_view name;
    std::int64_t weight = 0;
    const Document* source = nullptr;
};

struct PluginSet {
    std::vector<Enabled> enabled;
    std::vector<std::string_view> disabled;

    static PluginSet read(const Document& source) {
        refuseUnknownKeys(source, "enabled disabled");
        const auto readEntry = [](const Document& entry) {
            refuseUnknownKeys(entry, "name weight");
            return Enabled{require(entry, "name").text(), readInt32(entry["weight"]), &entry};
        };
        return {readList(source["enabled"], readEntry),
                readList(source["disabled"], [&](const Document& entry) { return readEntry(entry).name; })};
    }

    const Enabled* find(std::string_view name) const {
        const auto found = std::ranges::find(enabled, name, &Enabled::name);
        return found == enabled.end() ? nullptr : &*found;
    }
    bool disables(std::string_view name) const { return contains(disabled, name) || contains(disabled, "*"); }
};

std::string fieldOf(Point point) {
    std::string field(nameOf(point));
    field.front() = absl::ascii_tolower(field.front());
    return field;
}

class ProfileReader {
public:
    ProfileReader(const Document& source, const Registry& registry, const Document& ignoredResources)
        : source_(source), registry_(registry), ignoredResources_(ignoredResources) {}

    Profile read() {
        refuseUnknownKeys(source_, "schedulerName percentageOfNodesToScore plugins pluginConfig");
        refuseUnknownKeys(source_["plugins"],
                          "multiPoint preEnqueue queueSort preFilter filter postFilter preScore "
                          "score reserve permit preBind bind postBind placementGenerate placementScore");
        profile_.schedulerName = Symbol(source_["schedulerName"].text(names::defaultScheduler.view()));
        checkPluginConfig();
        mergeMultiPoint();
        for (std::size_t index = 0; index < pointNames.size(); ++index) {
            if (const auto point = static_cast<Point>(index); point != Point::NormalizeScore) {
                expand(point);
            }
        }
        checkRequiredPoints();
        return std::move(profile_);
    }

private:
    const PluginInfo* findInfo(std::string_view name) const {
        const RegisteredPlugin* plugin = findPlugin(registry_, name);
        return plugin != nullptr && plugin->exists ? &plugin->info : nullptr;
    }

    /// Null for a plugin that is not modelled, which is noted.
    const PluginInfo* resolve(const Enabled& entry) {
        const PluginInfo* info = findInfo(entry.name);
        if (const RegisteredPlugin* removed = findPlugin(registry_, entry.name);
            info == nullptr && removed != nullptr && !removed->successor.empty()) {
            throw BadValue(*entry.source, Text::tr("%1 does not exist in this release: %2 replaces it", entry.name,
                                                   removed->successor));
        }
        if (info == nullptr && !contains(profile_.unknownPlugins, entry.name)) {
            profile_.unknownPlugins.emplace_back(entry.name);
        }
        return info;
    }

    void checkPluginConfig() const {
        std::vector<std::string_view> seen;
        for (const Document& entry : source_["pluginConfig"].items()) {
            refuseUnknownKeys(entry, "name args");
            const std::string_view name = require(entry, "name").text();
            if (contains(seen, name)) {
                throw BadValue(entry, Text::tr("%1 is configured twice", name));
            }
            seen.push_back(name);
            if (const PluginInfo* info = findInfo(name)) {
                info->configure(entry["args"]);
            }
        }
    }

    Document argumentsOf(const PluginInfo& info) const {
        Document arguments;
        for (const Document& entry : source_["pluginConfig"].items()) {
            if (entry["name"].text() == info.name) {
                arguments = entry["args"];
            }
        }
        const bool overwritten = info.ignoresManagedResources && !ignoredResources_.isNull();
        return overwritten ? arguments.with({"ignoredResources"}, ignoredResources_) : arguments;
    }

    std::size_t memberFor(const PluginInfo& info) {
        auto& members = profile_.members;
        const auto found =
            std::ranges::find(members, info.name, [](const Profile::Member& each) { return each.info.name; });
        const auto position = static_cast<std::size_t>(found - members.begin());
        if (found == members.end()) {
            members.push_back({info, info.configure(argumentsOf(info)), 1});
        }
        return position;
    }

    /// A default that is enabled again keeps its place, but takes the new weight.
    void mergeMultiPoint() {
        const PluginSet custom = PluginSet::read(source_["plugins"]["multiPoint"]);
        std::vector<const Enabled*> replacements;
        for (const auto& [info, enabledByDefault, weight, exists, successor] : registry_) {
            if (exists && enabledByDefault && !custom.disables(info.name)) {
                const Enabled* replacement = replacements.emplace_back(custom.find(info.name));
                multiPoint_.enabled.push_back(replacement == nullptr ? Enabled{info.name, weight, &source_}
                                                                     : *replacement);
            }
        }
        for (const Enabled& entry : custom.enabled) {
            if (!contains(replacements, &entry)) {
                multiPoint_.enabled.push_back(entry);
            }
        }
    }

    void expand(Point point) {
        const PluginSet own = PluginSet::read(source_["plugins"][fieldOf(point)]);
        const auto overridesMultiPoint = [&](const Enabled& entry) {
            return multiPoint_.find(entry.name) != nullptr && !own.disables(entry.name);
        };
        std::vector<Enabled> entries;
        std::ranges::copy_if(own.enabled, std::back_inserter(entries), overridesMultiPoint);
        std::ranges::copy_if(multiPoint_.enabled, std::back_inserter(entries), [&](const Enabled& entry) {
            const PluginInfo* info = resolve(entry);
            return info != nullptr && contains(info->points, point) && !own.disables(entry.name) &&
                   own.find(entry.name) == nullptr;
        });
        std::ranges::remove_copy_if(own.enabled, std::back_inserter(entries), overridesMultiPoint);
        for (const Enabled& entry : entries) {
            enable(entry, point);
        }
    }

    void enable(const Enabled& entry, Point point) {
        const PluginInfo* info = resolve(entry);
        if (info == nullptr) {
            return;
        }
        if (!contains(info->points, point)) {
            throw BadValue(*entry.source, Text::tr("%1 does not extend %2", entry.name, nameOf(point)));
        }
        if (profile_.runs(entry.name, point)) {
            throw BadValue(*entry.source, Text::tr("%1 is enabled twice for %2", entry.name, nameOf(point)));
        }
        const std::size_t member = memberFor(*info);
        profile_.order[static_cast<std::size_t>(point)].push_back(member);
        if (point == Point::Score) {
            profile_.members[member].weight = entry.weight == 0 ? 1 : entry.weight;
        }
    }

    std::string_view defaultAt(Point point) const {
        return std::ranges::find_if(registry_,
                                    [point](const RegisteredPlugin& each) {
                                        return each.enabledByDefault && contains(each.info.points, point);
                                    })
            ->info.name;
    }

    void checkRequiredPoints() {
        // A plugin that is not modelled may be the one that sorts or binds; the default then stands in.
        for (const Point point : {Point::QueueSort, Point::Bind}) {
            const std::string_view standIn = defaultAt(point);
            if (profile_.at(point).empty() && profile_.unknownPlugins.empty()) {
                throw BadValue(source_["plugins"],
                               Text::tr("no %1 plugin is enabled: enable %2", nameOf(point), standIn));
            }
            if (profile_.at(point).empty()) {
                enable({standIn, 0, &source_}, point);
            }
        }
        // Stored snapshots may hold such a configuration, and must still open.
        std::vector<std::size_t>& sorts = profile_.order[static_cast<std::size_t>(Point::QueueSort)];
        const auto sortsGangs = [this](std::size_t member) { return !profile_.members[member].info.gangs.empty(); };
        if (sorts.size() > 1 && std::erase_if(sorts, sortsGangs) > 0) {
            profile_.caveats.push_back(
                Text::tr("The real scheduler refuses to start with two QueueSort plugins: disable %1",
                         defaultAt(Point::QueueSort)));
        }
        if (sorts.size() > 1) {
            throw BadValue(source_["plugins"], Text::tr("only one QueueSort plugin may be enabled: disable %1",
                                                        defaultAt(Point::QueueSort)));
        }
    }

    const Document& source_;
    const Registry& registry_;
    const Document& ignoredResources_;
    PluginSet multiPoint_;
    Profile profile_;
};

} // namespace

Profile Profile::read(const Document& profile, const Registry& registry, const Document& ignoredResources) {
    return ProfileReader(profile, registry, ignoredResources).read();
}

bool Profile::holdsGangOf(const Pod& pod) const {
    return pod.gangApi != GangApi::None && std::ranges::any_of(at(Point::Permit), [&](std::size_t member) {
               return contains(members[member].info.gangs, pod.gangApi);
           });
}

bool Profile::runs(std::string_view plugin, Point point) const {
    return std::ranges::any_of(at(point), [&](std::size_t member) { return members[member].info.name == plugin; });
}

} // namespace schedscope
