#include "model/AdmissionNote.h"

#include "model/Strings.h"

namespace schedscope {

std::vector<AdmissionNote> AdmissionNote::of(const Object& object) {
    std::vector<AdmissionNote> notes;
    for (const std::string_view line : split(object.annotation(annotation).text(), '\n')) {
        if (const auto parts = split(line, '\t'); parts.size() == 3) {
            notes.push_back({std::string(parts[0]), std::string(parts[1]), std::string(parts[2])});
        }
    }
    return notes;
}

Document AdmissionNote::attach(const Document& document, std::span<const AdmissionNote> notes) {
    std::string lines;
    for (const auto& [field, value, source] : notes) {
        lines.append(field).append("\t").append(value).append("\t").append(source).append("\n");
    }
    return document.with({"metadata", "annotations", annotation}, lines);
}

} // namespace schedscope
