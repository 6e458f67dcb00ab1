#pragma once

#include "model/Document.h"
#include "model/Object.h"

namespace schedscope {

/// Which fields of a document are kept. A list hands its shape to its items.
struct Shape {
    struct Field {
        std::string_view key;
        /// Null drops the field.
        const Shape* shape;
    };

    std::vector<Field> fields;
    bool keepsOthers = true;

    /// Null if the field is dropped.
    const Shape* of(std::string_view key) const;
    Document apply(const Document& document) const;

    static const Shape& whole();
    /// What is held in memory of an object that an API server stored. Nodes and pods without a node stay
    /// whole but for managedFields and the last-applied annotation; the rest lose what scheduling never reads.
    static const Shape& inMemory(std::optional<Kind> kind, bool isPlacedPod, std::string_view name = {});
};

/// Gives what a saved snapshot holds of an object: nothing that could be a secret.
std::function<Document(const Object&)> savedForm(std::span<const std::string_view> pluginAnnotations);

} // namespace schedscope
