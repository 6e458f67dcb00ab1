#include "snapshot/Dump.h"

#include "model/Node.h"
#include "model/Pod.h"
#include "model/Strings.h"
#include "model/Workloads.h"
#include "snapshot/Faults.h"
#include "snapshot/FileReader.h"
#include "snapshot/WatchEvents.h"
#include "snapshot/describe/Describe.h"
#include "snapshot/layouts/Layout.h"

namespace schedscope {
namespace {

/// Manifests in a README or in an editor's backup are not meant to be applied.
bool holdsOnlyExamples(const InputFile& file, const FileContents& contents) {
    constexpr std::string_view backups[] = {"~", ".bak", ".old", ".orig", ".example", ".sample", ".disabled"};
    const bool isBackup = std::ranges::any_of(backups, [&](auto ending) { return file.path.ends_with(ending); });
    return (contents.hasProse || isBackup) && contents.kinds.kinds.none() && contents.forbidden.empty() &&
           contents.descriptions.empty() && (contents.hasDocuments || contents.dump.warnings.empty());
}

/// Gathers files into one Dump, and works out what they cover.
class DumpReader {
public:
    void readSource(const std::string& source, const Progress& progress, const std::vector<std::string>& entries = {}) {
        const std::size_t before = all_.objectCount;
        const std::size_t warningsBefore = dump_.warnings.size();
        visitFiles(source, {[](const std::string& path) { return roleOf(path).use != FileRole::Use::Skip; },
                            [this](const InputFile& file) { readFile(file); },
                            [this](const std::string& name, const Error& error) { noteDamage(name, error.text()); },
                            progress, [this](const std::string& name) { unread_.insert(name); }, entries});
        if (all_.objectCount == before) {
            const bool hasCause = dump_.warnings.size() > warningsBefore;
            throw Error(hasCause
                            ? dump_.warnings[warningsBefore]
                            : Text::tr("%1: holds no Kubernetes objects", source == "-" ? "standard input" : source));
        }
        warnOfUnread(source);
    }

    void readFile(const InputFile& file) {
        FileRole role = roleOf(file.path);
        if (!file.isInBundle && role.use != FileRole::Use::Version) {
            role.use = FileRole::Use::Objects;
        }
        FileContents contents = readObjects(file, role, parsers_);
        hasKnownLayout_ = hasKnownLayout_ || role.isOfKnownLayout;
        const bool isOfOtherName = role.use == FileRole::Use::ObjectsIfDump;
        const bool saysNothing = contents.objectCount == 0 && contents.faults.empty() && contents.dump.warnings.empty();
        const bool isToolsOwn = role.isOfKnownLayout && contents.hasDocuments;
        if (file.isInBundle && ((saysNothing && !isToolsOwn) || (isOfOtherName && holdsOnlyExamples(file, contents)))) {
            unread_.insert(file.name);
            return;
        }
        if (!contents.faults.empty() && !file.isInBundle) {
            throw Error(contents.faults.front());
        }
        if (!contents.faults.empty()) {
            noteDamage(file.name, contents.faults.front());
        } else if (contents.reportsFailure) {
            damagedFiles_.insert(baseNameOf(file.name));
        } else if (role.listsWholeKind && role.kind && contents.hasDocuments) {
            contents.kinds.add(*role.kind);
        }
        if (!role.podNamespace.empty() && contents.hasDocuments) {
            listedNamespaces_.insert(role.podNamespace);
        }
        podScope_ = std::max(podScope_, role.podScope);
        settleWatch(contents.dump);
        all_.append(std::move(contents));
    }

    Dump finish() {
        dump_.coverage.damagedFiles.merge(damagedFiles_);
        if (dump_.moment) {
            dump_.coverage.kinds |= seen_.kinds; // A saved snapshot has brought the rest.
        } else if (!dump_.stored.empty() || (dump_.typed.empty() && all_.objectCount > 0 && !dump_.configuration)) {
            dump_.coverage.kinds = seen_.kinds;
            findPodNamespaces();
        }
        std::ranges::for_each(all_.forbidden, [this](Kind kind) { noteForbidden(kind); });
        describe::addDescriptions(std::move(all_.descriptions), dump_);
        return std::move(dump_);
    }

private:
    static std::string baseNameOf(const std::string& file) { return file.substr(file.rfind('/') + 1); }

    void noteDamage(const std::string& file, const Text& cause) {
        dump_.warnings.push_back(cause);
        damagedFiles_.insert(baseNameOf(file));
    }

    void warnOfUnread(const std::string& source) {
        const std::string name = source == "-" ? "standard input" : source;
        std::vector<Text> files;
        for (std::string_view file : std::exchange(unread_, {})) {
            if (!isBundleExtra(file, hasKnownLayout_)) {
                takePrefix(file, name);
                takePrefix(file, "/");
                files.emplace_back(file);
            }
        }
        hasKnownLayout_ = false;
        if (files.size() == 1) {
            dump_.warnings.push_back(
                Text::tr("%1: 1 file was not read, as it does not look like a dump or a manifest: %2", name, files[0]));
        } else if (!files.empty()) {
            dump_.warnings.push_back(
                Text::tr("%1: %2 files were not read, as they do not look like dumps or manifests: %3", name,
                         files.size(), Text::list(files)));
        }
    }

    /// Objects of a forbidden kind come from another try, with more rights or in fewer namespaces.
    void noteForbidden(Kind kind) {
        const bool hasSome =
            std::ranges::any_of(dump_.stored, [&](const ObjectPtr& object) { return object->kind == kind; });
        if (!hasSome || (infoOf(kind).namespaced && kind != Kind::Pod)) {
            dump_.coverage.kinds.reset(static_cast<std::size_t>(kind));
        }
    }

    void findPodNamespaces() {
        std::set<std::string> withPods = listedNamespaces_;
        bool lacksListed = false;
        const Symbol* last = nullptr;
        for (const ObjectPtr& object : dump_.stored) {
            if (object->kind == Kind::Pod && (last == nullptr || *last != object->ns)) {
                last = &object->ns;
                withPods.insert(last->str());
            }
            lacksListed =
                lacksListed || (object->kind == Kind::Namespace && !listedNamespaces_.contains(object->name.str()));
        }
        // Without -A, `kubectl get` reads one namespace and `kubectl cluster-info dump` two.
        const bool isFromOne = withPods.size() == 1 && !seen_.has(Kind::Namespace);
        const bool isFromTwo = all_.typedLists.contains(Kind::ReplicationController) &&
                               all_.typedLists[Kind::Pod] <= 2 && !seen_.has(Kind::Namespace);
        const bool isPartial = podScope_ == FileRole::PodScope::SomeNamespaces || all_.forbidden.contains(Kind::Pod) ||
                               (!listedNamespaces_.empty() && lacksListed);
        if (!withPods.empty() && (isFromOne || isFromTwo || isPartial)) {
            dump_.coverage.podNamespaces = std::move(withPods);
        }
        dump_.coverage.podsSampled = podScope_ == FileRole::PodScope::Sample;
    }

    FileContents all_;
    Dump& dump_ = all_.dump;
    const Coverage& seen_ = all_.kinds;
    Parsers parsers_;
    std::set<std::string> damagedFiles_;
    std::set<std::string> listedNamespaces_;
    FileRole::PodScope podScope_ = FileRole::PodScope::All;

    // Of the source that is being read.
    std::set<std::string> unread_;
    bool hasKnownLayout_ = false;
};

} // namespace

Dump readDump(const std::vector<std::string>& sources, const Progress& progress) {
    DumpReader reader;
    for (std::size_t index = 0; index < sources.size(); ++index) {
        reader.readSource(sources[index], [&](double fraction) {
            if (progress) {
                progress((static_cast<double>(index) + fraction) / static_cast<double>(sources.size()));
            }
        });
    }
    return reader.finish();
}

Dump readPartOfFolder(const std::string& folder, const std::vector<std::string>& entries, const Progress& progress) {
    DumpReader reader;
    reader.readSource(folder, progress, entries);
    return reader.finish();
}

Time momentOf(const Dump& dump) {
    if (dump.moment) {
        return *dump.moment;
    }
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

Dump readDumpText(const std::string& name, std::string_view text) {
    DumpReader reader;
    reader.readFile({name, name, false, readerOf(text)});
    return reader.finish();
}

} // namespace schedscope
