#include "workspace/Workspace.h"

#include "admission/Admission.h"
#include "autoscaling/karpenter/Catalogue.h"
#include "batch/Queues.h"
#include "kube/HttpExtenderTransport.h"
#include "model/Fields.h"
#include "model/Overflow.h"
#include "model/Strings.h"
#include "plugins/Registry.h"
#include "redaction/Redactor.h"
#include "snapshot/Save.h"
#include "workspace/ClusterProfiles.h"
#include "workspace/GateEvidence.h"
#include "workspace/PluginAnnotations.h"
#include "workspace/ReleaseChoice.h"
#include "workspace/Source.h"

#include <filesystem>

namespace schedscope {
namespace {

/// Of two copies of an object, the later revision counts.
bool supersedes(const Object& later, const Object& earlier) {
    const auto revision = [](const Object& object) {
        return parseNumber<std::uint64_t>(uncheckedTextAt(object.document, {"metadata", "resourceVersion"}));
    };
    return revision(earlier) <= revision(later);
}

void addCaveats(Configuration& configuration, const Release& release, const std::optional<ClusterProfiles>& shown) {
    for (Profile& profile : configuration.profiles) {
        for (const std::string_view gate : unmodelledGatesOf(release)) {
            profile.caveats.push_back(Text::tr("The feature gate %1 is modelled only at its default", gate));
        }
        for (const auto& [name, caveat] : shown ? shown->caveats : std::span<const std::pair<Symbol, Text>>()) {
            if (name == profile.schedulerName) {
                profile.caveats.push_back(caveat);
            }
        }
    }
}

/// `shown` stands in where there is no configuration.
std::shared_ptr<const Scheduler> makeScheduler(const SourcedDocument& configuration,
                                               const std::optional<ClusterProfiles>& shown, const Release& release,
                                               const Settings& settings) {
    try {
        Configuration read =
            Configuration::read(shown ? shown->configuration : configuration.document, registryFor(release));
        const auto written = configuration.document["profiles"].items();
        if (!settings.schedulerName.empty() && read.findProfile(settings.schedulerName) == nullptr &&
            (written.empty() || !written.front().has("schedulerName"))) {
            read.profiles.push_back(Profile(read.defaultProfile()));
            read.profiles.back().schedulerName = settings.schedulerName;
        }
        addCaveats(read, release, shown);
        return std::make_shared<const Scheduler>(
            std::move(read), settings.callExtenders ? std::make_shared<HttpExtenderTransport>() : nullptr);
    } catch (const BadValue& fault) {
        throw Error(configuration.origin.describe(configuration.document, fault));
    }
}

/// Nothing reads the arguments of a plugin that is not modelled, and they may hold a token.
Document withoutForeignArguments(const Document& configuration, const Registry& known) {
    const auto cleaned = [&](const Document& entry) {
        return findPlugin(known, entry["name"].text()) == nullptr ? entry.with({"args"}, {}) : entry;
    };
    const Document profiles = mapList(configuration["profiles"], [&](const Document& profile) {
        return profile.has("pluginConfig") ? profile.with({"pluginConfig"}, mapList(profile["pluginConfig"], cleaned))
                                           : profile;
    });
    return profiles.isNull() ? configuration : configuration.with({"profiles"}, profiles);
}

/// The file is kube-scheduler's, or else Volcano's or YuniKorn's.
void takeConfiguration(const Settings& settings, SourcedDocument& ofScheduler, ClusterBuilder& builder) {
    const std::string& path = settings.configurationFile;
    try {
        const SourcedDocument read = readSchedulerConfiguration(path);
        ofScheduler = settings.redactor ? settings.redactor->redact(read) : read;
    } catch (const Error&) {
        const ObjectPtr map =
            std::filesystem::is_regular_file(path) ? batch::configurationIn(readDocumentFile(path).document) : nullptr;
        if (!map) {
            throw;
        }
        std::ranges::for_each(builder.current().all(map->kind), [&](const Object* old) { builder.remove(*old); });
        builder.put(settings.redactor ? settings.redactor->redact(std::span(&map, 1)).front() : map);
    }
}

Dump readAdditions(const Settings& settings, const Progress& progress) {
    Dump added = readDump(settings.additions, progress);
    return settings.redactor ? settings.redactor->redact(added) : added;
}

std::shared_ptr<const autoscaling::Catalogue> readCatalogue(const Settings& settings) {
    auto catalogue = settings.instanceTypes.empty() ? nullptr : autoscaling::Catalogue::read(settings.instanceTypes);
    return catalogue && settings.redactor
               ? std::make_shared<const autoscaling::Catalogue>(settings.redactor->redact(*catalogue))
               : catalogue;
}

} // namespace

Dump dumpOf(const Cluster& cluster) {
    Dump dump{.version = cluster.release().version,
              .moment = cluster.now(),
              .gates = gatesOf(cluster.release()),
              .coverage = cluster.coverage()};
    for (const KindInfo& info : allKinds()) {
        cluster.forEach(info.kind, [&](const ObjectPtr& object) { dump.stored.push_back(object); });
    }
    return dump;
}

Workspace Workspace::open(Settings settings, const Progress& progress) {
    Dump dump = settings.files.empty() ? readDump({}) : Source::read(settings, progress).takeDump(settings);
    return of(std::move(dump), settings, progress);
}

Workspace Workspace::of(Dump dump, const Settings& settings, const Progress& progress) {
    Workspace workspace;
    workspace.warnings = std::move(dump.warnings);
    Dump added = readAdditions(settings, progress);
    ReleaseChoice choice(dump, added, settings);
    workspace.releaseSource = choice.source;
    std::ranges::move(choice.warnings, std::back_inserter(workspace.warnings));
    ClusterBuilder builder(choice.release);
    builder.setNow(momentOf(dump));
    builder.setCoverage(std::move(dump.coverage));
    builder.load(dump.stored, supersedes);
    Admission(builder, settings.defaultNamespace(), workspace.warnings).admit(std::move(dump.typed));
    workspace.complete(builder, std::move(added), dump.configuration.value_or(SourcedDocument()), settings);
    if (workspace.cluster->nodes().size() == 0 && !workspace.cluster->coverage().isLive) {
        workspace.warnings.push_back(
            Text::tr("There are no nodes here, so nothing can be placed. A complete dump is made with: %1",
                     completeDumpCommand));
    } else if (const Coverage& coverage = workspace.cluster->coverage(); !coverage.has(Kind::Pod) && !coverage.isLive) {
        workspace.warnings.push_back(
            Text::tr("The dump has no pods. A complete one is made with: %1", completeDumpCommand));
    }
    return workspace.withEdits(settings.edits, settings.defaultNamespace());
}

Workspace Workspace::movedOn(ClusterBuilder now, const Settings& settings) const {
    Workspace workspace = *this;
    Dump added = readAdditions(settings, {});
    Release release = now.current().release();
    std::ranges::move(assumeGatesShownBy(added, release), std::back_inserter(workspace.warnings));
    if (settings.kubeVersion || !settings.featureGates.empty() || release != now.current().release()) {
        Dump dump = dumpOf(now.current());
        dump.gates = gatesOf(release);
        dump.warnings = workspace.warnings;
        workspace = Workspace::of(
            std::move(dump),
            {.kubeVersion = settings.kubeVersion, .featureGates = settings.featureGates, .followsCluster = false});
        now = ClusterBuilder(*workspace.cluster);
    }
    workspace.complete(now, std::move(added), {configuration, {}}, settings);
    std::set<std::string> said;
    std::erase_if(workspace.warnings, [&](const Text& warning) { return !said.insert(warning.str()).second; });
    return workspace.withEdits(settings.edits, settings.defaultNamespace(), Workspace::FailedEdit::Keep);
}

void Workspace::complete(ClusterBuilder& builder, Dump added, const SourcedDocument& ownConfiguration,
                         const Settings& settings) {
    std::ranges::move(added.warnings, std::back_inserter(warnings));
    SourcedDocument chosen = added.configuration.value_or(ownConfiguration);
    if (!settings.configurationFile.empty()) {
        takeConfiguration(settings, chosen, builder);
    }
    configuration = chosen.document;
    builder.setCloud({readCatalogue(settings), settings.autoscales});

    if (added.stored.empty() && added.typed.empty()) {
        cluster = builder.build();
    } else {
        EditRecord applied = applyDump(builder.current(), std::move(added), settings.defaultNamespace());
        std::ranges::move(applied.consequences, std::back_inserter(warnings));
        cluster = applied.after;
    }
    unedited = cluster;
    cluster->nodes().prepare();
    const auto shown =
        configuration.isNull() && settings.followsCluster ? std::optional<ClusterProfiles>(*cluster) : std::nullopt;
    scheduler = makeScheduler(chosen, shown, cluster->release(), settings);
    if (shown) {
        std::ranges::copy(shown->warnings, std::back_inserter(warnings));
    }
    std::ranges::move(overflowWarningsOf(*cluster), std::back_inserter(warnings));
    std::ranges::move(batch::faultsOf(*cluster), std::back_inserter(warnings));
}

Workspace Workspace::withEdits(std::span<const std::string> lines, const Symbol& defaultNamespace,
                               FailedEdit onFailure) const {
    Workspace edited = *this;
    edited.edits.erase(std::ranges::mismatch(edited.edits, lines, {}, &EditRecord::line).in1, edited.edits.end());
    edited.cluster = edited.edits.empty() ? unedited : edited.edits.back().after;
    for (const std::string& line : lines.subspan(edited.edits.size())) {
        try {
            edited.edits.push_back(applyEdit(edited.cluster, line, defaultNamespace, annotationsReadBy(*scheduler)));
            edited.cluster = edited.edits.back().after;
        } catch (const Error& error) {
            if (onFailure == FailedEdit::Throw) {
                throw;
            }
            edited.edits.push_back(refusedEdit(edited.cluster, line, error));
            edited.warnings.push_back(error.text());
        }
    }
    return edited;
}

void Workspace::save(const std::string& path, bool prefersJson) const {
    saveSnapshot(*cluster, withoutForeignArguments(configuration, scheduler->configuration().knownPlugins),
                 annotationsReadBy(*scheduler), path, prefersJson);
}

} // namespace schedscope
