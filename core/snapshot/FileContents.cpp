#include "snapshot/FileContents.h"

#include "model/Conditions.h"
#include "model/Strings.h"
#include "snapshot/PieceReader.h"
#include "snapshot/SnapshotHeader.h"
#include "snapshot/WatchEvents.h"

namespace schedscope {
namespace {

bool isStored(const Document& document) {
    const Document& metadata = document["metadata"];
    return !metadata["uid"].text().empty() || !metadata["resourceVersion"].text().empty() ||
           metadata.has("creationTimestamp");
}

/// A slip in the kind or the apiVersion of one of Kubernetes' own kinds must not drop the object in silence.
void refuseNearMiss(const Document& document) {
    const std::string_view kind = document["kind"].text();
    const std::string_view apiVersion = document["apiVersion"].text();
    const bool isForeignGroup = hasPart(apiVersion, ".") && !hasPart(apiVersion, ".k8s.io/");
    if (std::ranges::any_of(kind, [](unsigned char letter) { return letter > 127; })) {
        throw BadValue(document["kind"], Text::tr("there is no kind `%1`: a kind has only ASCII letters", kind));
    }
    for (const KindInfo& info : allKinds()) {
        if (!info.traits.onlyName.empty()) {
            continue;
        }
        if (info.name == kind && !hasPart(apiVersion, ".") && !isStored(document)) {
            throw BadValue(document["apiVersion"], Text::tr("a %1 has `apiVersion: %2`", kind, info.apiVersion));
        }
        if (!isForeignGroup && info.apiVersion == apiVersion && info.name != kind &&
            nearestWord(kind, {&info.name, 1})) {
            throw BadValue(document["kind"], Text::tr("there is no kind `%1`: write `%2`", kind, info.name));
        }
    }
}

void addObject(FileContents& contents, Kind kind, const Document& document, const std::function<Origin()>& origin) {
    const KindInfo& info = infoOf(kind);
    const auto named = [&] {
        return document.withDefault({"kind"}, info.name).withDefault({"apiVersion"}, info.apiVersion);
    };
    if (!isStored(document)) {
        contents.dump.typed.push_back({kind, named(), origin()});
        return;
    }
    contents.kinds.add(kind);
    if (kind == Kind::Pod) {
        require(require(document, "spec"), "containers");
    }
    if (kind != Kind::Event || explainsMissingPods(document["reason"].text())) {
        const Document whole = named();
        try {
            contents.dump.stored.push_back(decodeObject(kind, whole));
        } catch (const BadValue& fault) {
            throw Error(origin().describe(whole, fault));
        }
    }
}

void addDocument(FileContents& contents, const Document& document, std::optional<Kind> impliedKind,
                 const std::function<Origin()>& origin) {
    if (isWatchEvent(document)) {
        addWatchEvent(contents, document, origin);
        return;
    }
    const std::string_view kindName = document["kind"].text();
    if (kindName.ends_with("List") && !document["metadata"].has("name")) {
        const auto itemKind = contents.addList(document);
        std::size_t index = 0;
        for (const Document& item : document["items"].items()) {
            contents.add(item, itemKind, [&] { return originBelow(origin(), {{{"items", {}}, {{}, index}}}); });
            ++index;
        }
        return;
    }
    if (kindName.empty() && !impliedKind) {
        require(document, "kind");
    }
    ++contents.objectCount;
    if (const auto kind = kindName.empty() ? impliedKind
                                           : kindNamed(kindName, document["apiVersion"].text(),
                                                       document["metadata"]["name"].text())) {
        addObject(contents, *kind, document, origin);
    } else if (kindName == "KubeSchedulerConfiguration") {
        contents.dump.configuration = {document, origin()};
    } else if (isSnapshotHeader(kindName, document["metadata"]["name"].text())) {
        readSnapshotHeader(document, origin().file, contents.dump);
    } else {
        refuseNearMiss(document);
    }
}

} // namespace

void FileContents::add(const Document& document, std::optional<Kind> impliedKind,
                       const std::function<Origin()>& origin) {
    try {
        addDocument(*this, document, impliedKind, origin);
    } catch (const BadValue& fault) {
        faults.push_back(origin().describe(document, fault));
    } catch (const Error& error) {
        faults.push_back(error.text());
    }
}

std::optional<Kind> FileContents::addList(const Document& list) {
    std::string_view name = list["kind"].text();
    takeSuffix(name, "List");
    ++objectCount;
    const auto kind = kindNamed(name, list["apiVersion"].text());
    if (kind) {
        kinds.add(*kind);
        ++typedLists[*kind];
    }
    return kind;
}

void FileContents::append(FileContents later) {
    const auto moveAll = [](auto& from, auto& to) { std::ranges::move(from, std::back_inserter(to)); };
    moveAll(later.dump.stored, dump.stored);
    moveAll(later.dump.typed, dump.typed);
    moveAll(later.dump.watched, dump.watched);
    moveAll(later.dump.warnings, dump.warnings);
    moveAll(later.descriptions, descriptions);
    moveAll(later.faults, faults);
    if (later.dump.configuration) {
        dump.configuration = std::move(later.dump.configuration);
    }
    if (later.dump.version) {
        dump.version = later.dump.version;
    }
    if (later.dump.moment) {
        dump.moment = later.dump.moment;
        dump.gates = std::move(later.dump.gates);
        dump.coverage = std::move(later.dump.coverage);
    }
    forbidden.merge(later.forbidden);
    kinds.kinds |= later.kinds.kinds;
    for (const auto& [kind, count] : later.typedLists) {
        typedLists[kind] += count;
    }
    objectCount += later.objectCount;
}

} // namespace schedscope
