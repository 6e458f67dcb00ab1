#include "redaction/Redactor.h"

#include "history/Ledger.h"
#include "redaction/EditRenamer.h"
#include "snapshot/Save.h"

namespace schedscope::redaction {
namespace {

/// The product's own sentence stays.
Text renameText(const Renamer& renamer, const Text& text) {
    std::string renamed;
    text.spell({}, [&](std::string_view piece, bool isLiteral) {
        isLiteral ? renamed += renamer.message(piece) : renamed += piece;
    });
    return renamed;
}

Origin renameOrigin(const Renamer& renamer, const Origin& origin) {
    return {renamer.name(origin.file), origin.lineOf};
}

std::set<std::string> renameAll(const Renamer& renamer, const std::set<std::string>& names) {
    std::set<std::string> renamed;
    std::ranges::for_each(names, [&](const std::string& name) { renamed.insert(renamer.name(name)); });
    return renamed;
}

SourcedDocument renameConfiguration(DocumentRenamer& documents, const SourcedDocument& configuration) {
    return {documents.rename(configuration.document, {}), renameOrigin(documents.strings(), configuration.origin)};
}

ResourceList renameResources(const Renamer& renamer, const ResourceList& resources) {
    ResourceList renamed;
    std::ranges::for_each(
        resources, [&](const auto& each) { renamed.set(Symbol(renamer.key(each.resource.view())), each.quantity); });
    return renamed;
}

autoscaling::InstanceType renameType(const Renamer& renamer, autoscaling::InstanceType type) {
    for (const auto& [key, value] : std::exchange(type.labels, {})) {
        type.labels.emplace(renamer.key(key.view()), renamer.value(key.view(), value.view()));
    }
    type.size = {renameResources(renamer, type.size.capacity), renameResources(renamer, type.size.allocatable)};
    std::ranges::for_each(type.offerings,
                          [&](auto& offering) { offering.zone = Symbol(renamer.name(offering.zone.view())); });
    return type;
}

} // namespace

Redactor::Redactor(std::string keyFile, std::span<const std::string_view> pluginAnnotations)
    : pseudonyms_(std::move(keyFile)), shareable_(shareableForm(pluginAnnotations)) {}

template <class Work>
auto Redactor::twice(const Work& work) {
    const std::lock_guard lock(mutex_);
    const auto once = [&](bool isLearning) {
        isLearning_ = isLearning;
        DocumentRenamer documents(pseudonyms_);
        return work(documents);
    };
    once(true);
    pseudonyms_.settle();
    return once(false);
}

ObjectPtr Redactor::renameObject(DocumentRenamer& documents, const ObjectPtr& object) const {
    const Document renamed = object ? documents.rename(shareable_(*object), object->kind) : Document();
    return renamed.isNull() ? nullptr : isLearning_ ? object : revised(*object, renamed);
}

Dump Redactor::renameDump(DocumentRenamer& documents, const Dump& dump) const {
    const Renamer& renamer = documents.strings();
    Dump renamed = dump;
    renamed.moment = dump.stored.empty() ? dump.moment : momentOf(dump);
    std::ranges::for_each(renamed.stored, [&](ObjectPtr& object) { object = renameObject(documents, object); });
    std::erase(renamed.stored, nullptr);
    for (Manifest& manifest : renamed.typed) {
        manifest = {manifest.kind, documents.rename(manifest.document, manifest.kind),
                    renameOrigin(renamer, manifest.origin)};
    }
    if (dump.configuration) {
        renamed.configuration = renameConfiguration(documents, *dump.configuration);
    }
    if (dump.coverage.podNamespaces) {
        renamed.coverage.podNamespaces = renameAll(renamer, *dump.coverage.podNamespaces);
    }
    renamed.coverage.damagedFiles = renameAll(renamer, dump.coverage.damagedFiles);
    std::ranges::for_each(renamed.warnings, [&](Text& warning) { warning = renameText(renamer, warning); });
    return renamed;
}

Dump Redactor::redact(const Dump& dump) {
    return twice([&](DocumentRenamer& documents) { return renameDump(documents, dump); });
}

history::Recording Redactor::redact(const history::Recording& recording) {
    return twice([&](DocumentRenamer& documents) {
        history::Ledger ledger(renameDump(documents, recording.start));
        for (const history::Transition& each : recording.transitions) {
            if (const ObjectPtr object = renameObject(documents, each.after ? each.after : each.before)) {
                ledger.put(object->kind, object->id(),
                           {each.at, nullptr, each.after ? object : nullptr, each.isAfterGap});
            }
        }
        ledger.recording.end = recording.end;
        ledger.recording.gaps = recording.gaps;
        std::ranges::for_each(ledger.recording.gaps,
                              [&](history::Gap& gap) { gap.reason = renameText(documents.strings(), gap.reason); });
        return std::move(ledger.recording);
    });
}

std::vector<ObjectPtr> Redactor::redact(std::span<const ObjectPtr> objects) {
    return twice([&](DocumentRenamer& documents) {
        std::vector<ObjectPtr> renamed(objects.size());
        std::ranges::transform(objects, renamed.begin(),
                               [&](const ObjectPtr& each) { return renameObject(documents, each); });
        return renamed;
    });
}

SourcedDocument Redactor::redact(const SourcedDocument& configuration) {
    return twice([&](DocumentRenamer& documents) { return renameConfiguration(documents, configuration); });
}

autoscaling::Catalogue Redactor::redact(const autoscaling::Catalogue& catalogue) {
    return autoscaling::Catalogue(twice([&](const DocumentRenamer& documents) {
        std::vector<autoscaling::InstanceType> types = catalogue.types();
        std::ranges::for_each(types, [&](auto& type) { type = renameType(documents.strings(), type); });
        return types;
    }));
}

LabelSelector Redactor::redact(const LabelSelector& selector) {
    return twice([&](const DocumentRenamer& documents) {
        LabelSelector renamed = selector;
        for (Requirement& each : renamed.requirements) {
            std::ranges::for_each(each.values, [&](Symbol& value) {
                value = Symbol(documents.strings().value(each.key.view(), value.view()));
            });
            each.key = Symbol(documents.strings().key(each.key.view()));
        }
        return renamed;
    });
}

Text Redactor::redact(const Text& message) {
    return twice([&](const DocumentRenamer& documents) { return renameText(documents.strings(), message); });
}

Symbol Redactor::name(const Symbol& real) {
    return Symbol(twice([&](const DocumentRenamer& documents) { return documents.strings().name(real.view()); }));
}

Symbol Redactor::key(const Symbol& real) {
    return Symbol(twice([&](const DocumentRenamer& documents) { return documents.strings().key(real.view()); }));
}

std::string Redactor::target(const std::string& real) {
    return twice([&](const DocumentRenamer& documents) { return renameTarget(documents.strings(), real); });
}

std::string Redactor::edit(const std::string& real) {
    return twice([&](DocumentRenamer& documents) { return renameEdit(documents, real); });
}

} // namespace schedscope::redaction
