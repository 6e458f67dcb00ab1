#include "snapshot/Dump.h"

#include "snapshot/Faults.h"
#include "snapshot/FileReader.h"
#include "snapshot/layouts/Layout.h"

namespace schedscope {
namespace {

/// Gathers files into one Dump, and works out what they cover.
class DumpReader {
public:
    void readSource(const std::string& source, const Progress& progress) {
        const std::size_t before = all_.objectCount;
        const std::size_t warningsBefore = dump_.warnings.size();
        visitFiles(source,
                   {[](const std::string& path) { return roleOf(path).use != FileRole::Use::Skip; },
                    [this](const InputFile& file) { readFile(file); },
                    [this](const std::string& name, const Error& error) { noteDamage(name, error.text()); }, progress});
        if (all_.objectCount == before) {
            const bool hasCause = dump_.warnings.size() > warningsBefore;
            throw Error(hasCause
                            ? dump_.warnings[warningsBefore]
                            : Text::tr("%1: holds no Kubernetes objects", source == "-" ? "standard input" : source));
        }
    }

    void readFile(const InputFile& file) {
        FileRole role = roleOf(file.path);
        if (!file.isInBundle && role.use != FileRole::Use::Version) {
            role.use = FileRole::Use::Objects;
        }
        FileContents contents = readObjects(file, role, parsers_);
        if (role.use == FileRole::Use::ObjectsIfDump && !contents.kinds.has(Kind::Node)) {
            return;
        }
        if (!contents.faults.empty() && !file.isInBundle) {
            throw Error(contents.faults.front());
        }
        if (!contents.faults.empty()) {
            noteDamage(file.name, contents.faults.front());
        } else if (role.listsWholeKind && role.kind) {
            contents.kinds.add(*role.kind);
        }
        if (!role.podNamespace.empty()) {
            listedNamespaces_.insert(role.podNamespace);
        }
        podScope_ = std::max(podScope_, role.podScope);
        all_.append(std::move(contents));
    }

    Dump finish() {
        dump_.coverage.damagedFiles.merge(damagedFiles_);
        if (dump_.moment) {
            dump_.coverage.kinds |= seen_.kinds; // A saved snapshot has brought the rest.
        } else if (!dump_.stored.empty()) {
            dump_.coverage.kinds = seen_.kinds;
            findPodNamespaces();
        }
        return std::move(dump_);
    }

private:
    void noteDamage(const std::string& file, const Text& cause) {
        dump_.warnings.push_back(cause);
        damagedFiles_.insert(file.substr(file.rfind('/') + 1));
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
        const bool isPartial =
            podScope_ == FileRole::PodScope::SomeNamespaces || (!listedNamespaces_.empty() && lacksListed);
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

Dump readDumpText(const std::string& name, std::string_view text) {
    DumpReader reader;
    reader.readFile({name, name, false, readerOf(text)});
    return reader.finish();
}

} // namespace schedscope
