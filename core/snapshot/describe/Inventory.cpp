#include "snapshot/describe/Inventory.h"

#include "admission/Schema.h"
#include "snapshot/describe/Describe.h"
#include "snapshot/describe/Values.h"

#include <fmt/format.h>

namespace schedscope::describe {
namespace {

/// For a text that has ages and no time at all. Only differences are ever shown.
constexpr Time someDay = std::chrono::sys_days(std::chrono::year(2000) / 1 / 1);

/// A manifest is not checked before admission, so its name may be anything.
std::string_view stringIn(const Document& value) {
    return value.type() == Document::Type::String ? value.text() : "";
}

/// `describe` is often given single objects, so it covers pods only through the nodes' tables.
void noteCoverage(Inventory& inventory, const Dump& dump, Coverage& coverage) {
    if (dump.stored.empty() && !dump.moment) {
        coverage.kinds.reset();
    }
    const bool hadPods = coverage.has(Kind::Pod);
    for (const auto& [key, description] : inventory.described) {
        coverage.add(key.kind);
    }
    coverage.isDescribed = true;
    const bool hasOtherNodes = std::ranges::any_of(dump.stored, [&](const ObjectPtr& object) {
        return object->kind == Kind::Node && !inventory.described.contains(ObjectKey::of(Kind::Node, object->document));
    });
    if (hasOtherNodes) {
        coverage.podsSampled = coverage.podsSampled || (!hadPods && coverage.has(Kind::Pod));
    } else if (!inventory.describedOf(Kind::Node).empty() && coverage.podNamespaces) {
        coverage.podNamespaces.reset();
    }
}

} // namespace

ObjectKey ObjectKey::of(Kind kind, const Document& document) {
    const Document& metadata = document["metadata"];
    return {kind, std::string(infoOf(kind).namespaced ? stringIn(metadata["namespace"]) : ""),
            std::string(stringIn(metadata["name"]))};
}

std::string ObjectKey::uid() const {
    return fmt::format("{}/{}/{}", infoOf(kind).plural, ns, name);
}

std::optional<ObjectKey> controllerOf(const Document& object) {
    for (const Document& owner : object["metadata"]["ownerReferences"].items()) {
        if (const auto kind = kindNamed(owner["kind"].text()); kind && owner["controller"].flag()) {
            const std::string_view ns = infoOf(*kind).namespaced ? object["metadata"]["namespace"].text() : "";
            return ObjectKey{*kind, std::string(ns), std::string(owner["name"].text())};
        }
    }
    return std::nullopt;
}

Inventory::Inventory(std::vector<Description> descriptions, Dump& dump) : now(someDay), dump_(dump) {
    for (Description& description : descriptions) {
        now = std::max(now, description.latest);
        const ObjectKey key = ObjectKey::of(description.kind, description.document);
        described.insert_or_assign(key, std::move(description));
    }
    for (const ObjectPtr& object : dump.stored) {
        now = std::max(now, object->created);
        stored_[{object->kind, object->ns.str(), object->name.str()}] = object;
    }
    for (std::size_t at = 0; at < dump.typed.size(); ++at) {
        typed_[ObjectKey::of(dump.typed[at].kind, dump.typed[at].document)] = at;
    }
}

Document Inventory::takeWhole(const ObjectKey& key) {
    auto typed = typed_.find(key);
    typed = typed == typed_.end() ? typed_.find({key.kind, "", key.name}) : typed;
    if (typed == typed_.end()) {
        const auto stored = stored_.find(key);
        return stored == stored_.end() ? Document() : stored->second->document;
    }
    const Manifest& manifest = dump_.typed[typed->second];
    if (taken_.emplace(key, typed->second).second) {
        try {
            checkManifest(manifest.kind, manifest.document, Defaults::Pending);
        } catch (const BadValue& fault) {
            throw Error(manifest.origin.describe(manifest.document, fault));
        }
    }
    return manifest.document;
}

Document Inventory::take(const ObjectKey& key) {
    const auto found = described.find(key);
    return found == described.end() ? takeWhole(key) : found->second.document;
}

std::vector<Description*> Inventory::describedOf(Kind kind) {
    std::vector<Description*> found;
    for (auto at = described.lower_bound({kind, "", ""}); at != described.end() && at->first.kind == kind; ++at) {
        found.push_back(&at->second);
    }
    return found;
}

std::string Inventory::uidOf(const ObjectKey& key) const {
    const auto stored = stored_.find(key);
    return stored == stored_.end() || stored->second->uid().empty() ? key.uid() : std::string(stored->second->uid());
}

void Inventory::storeObject(const ObjectKey& key, const Description& description) {
    Document document = description.document.with({"metadata", "uid"}, uidOf(key));
    if (description.terminatingFor) {
        document = document.with({"metadata", "deletionTimestamp"}, formatTime(now - *description.terminatingFor));
    }
    try {
        const auto controller = controllerOf(document);
        const auto withUid = [&](const Document& owner) {
            return owner.withDefault({"uid"}, controller ? Document(uidOf(*controller)) : owner["name"]);
        };
        document =
            document.with({"metadata", "ownerReferences"}, mapList(document["metadata"]["ownerReferences"], withUid));
        dump_.stored.push_back(decodeObject(key.kind, document));
    } catch (const BadValue& fault) {
        throw Error(description.origin.describe(document, fault));
    }
}

void Inventory::storeEvents(const ObjectKey& key, const Description& subject) {
    const auto timeOf = [this](const Age& age) { return age ? Document(formatTime(now - *age)) : Document(); };
    std::size_t serial = 0;
    for (const EventRow& row : subject.events) {
        const Document metadata =
            fieldsOf({{"name", fmt::format("{}.{}.{}", key.name, infoOf(key.kind).plural, ++serial)},
                      {"namespace", key.ns.empty() ? "default" : key.ns},
                      {"creationTimestamp", timeOf(row.sinceFirst)}});
        const Document about = fieldsOf({{"apiVersion", infoOf(key.kind).apiVersion},
                                         {"kind", infoOf(key.kind).name},
                                         {"namespace", textOf(key.ns)},
                                         {"name", key.name},
                                         {"uid", uidOf(key)},
                                         {"fieldPath", row.document["involvedObject"]["fieldPath"]}});
        const Document event = row.document.with({"apiVersion"}, "v1")
                                   .with({"kind"}, "Event")
                                   .with({"metadata"}, metadata)
                                   .with({"involvedObject"}, about)
                                   .with({"firstTimestamp"}, timeOf(row.sinceFirst))
                                   .with({"lastTimestamp"}, timeOf(row.sinceLast));
        storeObject(ObjectKey::of(Kind::Event, event), {Kind::Event, event, subject.origin});
    }
}

void Inventory::store() {
    std::set<std::size_t> used;
    for (const auto& [key, position] : taken_) {
        const Manifest& manifest = dump_.typed[position];
        used.insert(position);
        if (!stored_.contains(key)) {
            const Document placed = manifest.document.with({"metadata", "namespace"}, textOf(key.ns));
            described.try_emplace(key, Description{key.kind, placed, manifest.origin});
        }
    }
    std::erase_if(dump_.stored, [this](const ObjectPtr& object) {
        return described.contains({object->kind, object->ns.str(), object->name.str()});
    });
    for (const auto& [key, description] : described) {
        storeObject(key, description);
        storeEvents(key, description);
    }
    std::vector<Manifest> others;
    for (std::size_t at = 0; at < dump_.typed.size(); ++at) {
        if (!used.contains(at)) {
            others.push_back(std::move(dump_.typed[at]));
        }
    }
    dump_.typed = std::move(others);
}

void addDescriptions(std::vector<Description> descriptions, Dump& dump) {
    if (descriptions.empty()) {
        return;
    }
    inferIdentities(descriptions, dump);
    Inventory inventory(std::move(descriptions), dump);
    noteCoverage(inventory, dump, dump.coverage);
    if (dump.stored.empty()) {
        dump.moment = inventory.now;
    }
    inferFromEvents(inventory);
    supplyFromManifests(inventory);
    addPodsOfTables(inventory);
    completeClaims(inventory);
    completePods(inventory);
    inventory.store();
}

} // namespace schedscope::describe
