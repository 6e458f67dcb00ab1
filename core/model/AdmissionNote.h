#pragma once

#include "model/Object.h"

namespace schedscope {

/// One thing that admission changed in a typed object. The notes live in an annotation, so that they
/// survive edits and saving.
struct AdmissionNote {
    std::string field;
    std::string value;
    /// Such as "LimitRange shop/defaults".
    std::string source;

    static constexpr std::string_view annotation = "schedscope.io/admission";

    static std::vector<AdmissionNote> of(const Object& object);
    /// Marks the document as having been typed, with or without notes.
    static Document attach(const Document& document, std::span<const AdmissionNote> notes);
};

inline bool wasTyped(const Object& object) {
    return !object.annotation(AdmissionNote::annotation).isNull();
}

} // namespace schedscope
