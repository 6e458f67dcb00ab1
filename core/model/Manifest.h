#pragma once

#include "model/Fields.h"
#include "model/Kind.h"

namespace schedscope {

/// Where a document was read, so that a fault can name its line.
struct Origin {
    std::string file;
    /// The line of a field, or of the nearest field above it that the file has.
    std::function<std::size_t(const FieldPath&)> lineOf;

    /// "FILE:LINE: FIELD: CAUSE"
    Text describe(const FieldPath& path, const Text& cause) const {
        const std::string place = lineOf ? file + ':' + std::to_string(lineOf(path)) : file;
        return Text::join({place, path.describe(cause)}, ": ");
    }

    Text describe(const Document& root, const BadValue& fault) const {
        return describe(FieldPath::find(root, fault.where()), fault.text());
    }
};

/// An object as somebody typed it, which no API server has seen yet.
struct Manifest {
    Kind kind;
    Document document;
    Origin origin;
};

/// Puts what others need first, such as a PriorityClass before its pods. Manifests of one kind keep their order.
inline void sortForCreation(std::vector<Manifest>& manifests) {
    std::ranges::stable_sort(manifests, {}, [](const Manifest& manifest) { return rowOf(manifest.kind); });
}

} // namespace schedscope
