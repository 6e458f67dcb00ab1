#pragma once

#include "model/Kind.h"
#include "model/Labels.h"
#include "model/Time.h"

#include <memory>

namespace schedscope {

/// What every API object has. Kinds that a cycle reads derive from it; the rest are read from `document`.
struct Object {
    Object(Kind kind, Document document);

    Document document;
    Symbol ns;
    Symbol name;
    Labels labels;
    /// The key under which `Cluster::byIndex` finds the object: its namespace, unless its decoder sets another.
    Symbol indexKey;
    Time created;
    Kind kind;
    bool terminating = false;

    SymbolPair id() const { return {ns, name}; }
    /// "namespace/name", or the name alone.
    std::string key() const;
    std::string_view uid() const { return document["metadata"]["uid"].text(); }
    const Document& annotation(std::string_view key) const { return document["metadata"]["annotations"][key]; }
    /// The owner reference that is marked as the controller; null if there is none.
    const Document& controller() const;
    bool isControlledBy(const Object& owner) const;
};

using ObjectPtr = std::shared_ptr<const Object>;

/// Throws BadValue, with a place inside `document`.
ObjectPtr decodeObject(Kind kind, const Document& document);

/// The same object with another document.
inline ObjectPtr revised(const Object& object, const Document& document) {
    return decodeObject(object.kind, document);
}

/// Orders objects by namespace, then name.
bool precedes(const Object* first, const Object* second);

} // namespace schedscope
