#include "model/Object.h"

#include "model/AdmissionNote.h"
#include "model/Fields.h"
#include "model/Names.h"

namespace schedscope {

Object::Object(Kind kind, Document document) : document(std::move(document)), kind(kind) {
    const Document& metadata = this->document["metadata"];
    name = require(metadata, "name").symbol();
    if (infoOf(kind).namespaced) {
        ns = metadata["namespace"].symbol();
        indexKey = ns = ns.empty() ? names::defaultNamespace : ns;
    }
    labels = Labels::read(metadata["labels"]);
    created = readTime(metadata["creationTimestamp"]).value_or(Time());
    terminating = metadata.has("deletionTimestamp");

    // What is read only later must not fail then.
    uid();
    annotation(AdmissionNote::annotation).text();
    for (const std::string_view field : {"apiVersion", "kind", "name", "uid"}) {
        controller()[field].text();
    }
}

std::string Object::key() const {
    return ns.empty() ? name.str() : ns.str() + '/' + name.str();
}

const Document& Object::controller() const {
    static const Document none;
    const auto owners = document["metadata"]["ownerReferences"].items();
    const auto found = std::ranges::find_if(owners, [](const Document& owner) { return owner["controller"].flag(); });
    return found == owners.end() ? none : *found;
}

bool Object::isControlledBy(const Object& owner) const {
    return ns == owner.ns && !controller().isNull() && controller()["uid"].text() == owner.uid();
}

ObjectPtr decodeObject(Kind kind, const Document& document) {
    return infoOf(kind).decode(kind, document);
}

bool precedes(const Object* first, const Object* second) {
    return std::tie(first->ns, first->name) < std::tie(second->ns, second->name);
}

} // namespace schedscope
