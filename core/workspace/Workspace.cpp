#include "workspace/Workspace.h"

#include "admission/Admission.h"
#include "kube/HttpExtenderTransport.h"
#include "model/Fields.h"
#include "model/Overflow.h"
#include "model/Strings.h"
#include "plugins/Registry.h"
#include "snapshot/Save.h"

namespace schedscope {
namespace {

/// A field that no decoder has checked reads as empty, rather than failing, where it is not a string.
std::string_view textAt(const Document& document, Document::Path path) {
    const Document* current = &document;
    for (const std::string_view key : path) {
        if (!current->isMapping()) {
            return {};
        }
        current = &(*current)[key];
    }
    return current->type() == Document::Type::String ? current->text() : "";
}

/// No kubelet is newer than its control plane, so the newest is the best guess.
std::optional<Version> newestKubelet(const Dump& dump) {
    std::optional<Version> newest;
    const auto consider = [&](Kind kind, const Document& document) {
        if (kind == Kind::Node) {
            newest = std::max(newest, Version::parse(textAt(document, {"status", "nodeInfo", "kubeletVersion"})));
        }
    };
    std::ranges::for_each(dump.stored, [&](const ObjectPtr& object) { consider(object->kind, object->document); });
    std::ranges::for_each(dump.typed, [&](const Manifest& manifest) { consider(manifest.kind, manifest.document); });
    return newest;
}

Release chooseRelease(const Dump& dump, const Settings& settings, Workspace& workspace) {
    const std::pair<std::optional<Version>, Text> sources[] = {
        {settings.kubeVersion, Text::tr("as asked")},
        {dump.version, dump.coverage.isLive ? Text::tr("from the server") : Text::tr("from the dump")},
        {newestKubelet(dump), Text::tr("from the kubelets")},
        {Release::newest().version, Text::tr("the newest modelled, as the dump names none")}};
    const auto& [wanted, source] =
        *std::ranges::find_if(sources, [](const auto& each) { return each.first.has_value(); });
    const Release release = Release::nearest(wanted.value_or(Version()));
    workspace.releaseSource = source;
    if (wanted && release.version != *wanted) {
        workspace.releaseSource = Text::tr("the nearest to %1", wanted->str());
        workspace.warnings.push_back(Text::tr("Kubernetes %1 is not modelled: using the nearest release, %2",
                                              wanted->str(), release.version.str()));
    }
    return release;
}

/// A dump does not say when it was taken, but it was no earlier than anything in it.
Time latestTime(const Dump& dump) {
    Time latest;
    for (const ObjectPtr& object : dump.stored) {
        latest = std::max(latest, object->created);
        if (object->kind == Kind::Event) {
            latest = std::max(latest, static_cast<const Event&>(*object).lastSeen);
        } else if (object->kind == Kind::Node) {
            latest = std::max(latest, static_cast<const Node&>(*object).lastHeartbeat);
        } else if (object->kind == Kind::Pod && static_cast<const Pod&>(*object).lastRefusal) {
            latest = std::max(latest, static_cast<const Pod&>(*object).lastRefusal->since.value_or(Time()));
        }
    }
    return latest;
}

/// Of two copies of an object, the later revision counts.
bool supersedes(const Object& later, const Object& earlier) {
    const auto revision = [](const Object& object) {
        return parseNumber<std::uint64_t>(textAt(object.document, {"metadata", "resourceVersion"}));
    };
    return revision(earlier) <= revision(later);
}

std::shared_ptr<const Scheduler> makeScheduler(const SourcedDocument& configuration, const Release& release,
                                               const Settings& settings) {
    try {
        Configuration read = Configuration::read(configuration.document, registryFor(release));
        const auto written = configuration.document["profiles"].items();
        if (!settings.schedulerName.empty() && read.findProfile(settings.schedulerName) == nullptr &&
            (written.empty() || !written.front().has("schedulerName"))) {
            read.profiles.push_back(read.profiles.front());
            read.profiles.back().schedulerName = settings.schedulerName;
        }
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

std::vector<std::string_view> annotationsReadBy(const Scheduler& scheduler) {
    std::vector<std::string_view> annotations;
    for (const RegisteredPlugin& plugin : scheduler.configuration().knownPlugins) {
        std::ranges::copy(plugin.info.reads.annotations, std::back_inserter(annotations));
    }
    return annotations;
}

} // namespace

Workspace Workspace::open(const Settings& settings, const Progress& progress) {
    return of(readDump(settings.files, progress), settings, progress);
}

Workspace Workspace::of(Dump dump, const Settings& settings, const Progress& progress) {
    Workspace workspace;
    workspace.warnings = std::move(dump.warnings);
    ClusterBuilder builder(chooseRelease(dump, settings, workspace));
    builder.setNow(dump.moment ? *dump.moment : latestTime(dump));
    builder.setCoverage(std::move(dump.coverage));
    builder.load(dump.stored, supersedes);
    Admission(builder, settings.defaultNamespace(), workspace.warnings).admit(std::move(dump.typed));
    workspace.complete(builder, readDump(settings.additions, progress), dump.configuration.value_or(SourcedDocument()),
                       settings);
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

void Workspace::complete(ClusterBuilder& builder, Dump added, const SourcedDocument& ownConfiguration,
                         const Settings& settings) {
    std::ranges::move(added.warnings, std::back_inserter(warnings));
    const SourcedDocument chosen = settings.configurationFile.empty()
                                       ? added.configuration.value_or(ownConfiguration)
                                       : readSchedulerConfiguration(settings.configurationFile);
    configuration = chosen.document;
    scheduler = makeScheduler(chosen, builder.current().release(), settings);
    if (added.stored.empty() && added.typed.empty()) {
        cluster = builder.build();
    } else {
        EditRecord applied = applyDump(builder.current(), std::move(added), settings.defaultNamespace());
        std::ranges::move(applied.consequences, std::back_inserter(warnings));
        cluster = applied.after;
    }
    unedited = cluster;
    cluster->nodes().prepare();
    std::ranges::move(overflowWarningsOf(*cluster), std::back_inserter(warnings));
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
