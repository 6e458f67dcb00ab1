#include "model/Omission.h"

#include "model/Fields.h"
#include "model/Strings.h"

namespace schedscope {
namespace {

std::string_view wordFor(Omission omission) {
    constexpr std::string_view words[] = {"spec", "all-but-requests", "ending", "overhead", "share", "pods", "images"};
    return words[static_cast<std::size_t>(omission)];
}

std::vector<std::string_view> omissionsOf(const Document& object) {
    const Document& written = object["metadata"]["annotations"][omissionsAnnotation];
    return split(written.type() == Document::Type::String ? written.text() : "", ',');
}

Document withOmissions(const Document& object, const std::vector<std::string_view>& words) {
    return object.with({"metadata", "annotations", omissionsAnnotation},
                       words.empty() ? Document() : Text::join(textsOf(words), ",").str());
}

} // namespace

bool omits(const Document& object, Omission omission) {
    return contains(omissionsOf(object), wordFor(omission));
}

Document withOmission(const Document& object, Omission omission) {
    std::vector<std::string_view> words = omissionsOf(object);
    std::erase(words, wordFor(omission));
    words.push_back(wordFor(omission));
    return withOmissions(object, words);
}

Document withoutOmission(const Document& object, Omission omission) {
    std::vector<std::string_view> words = omissionsOf(object);
    return std::erase(words, wordFor(omission)) == 0 ? object : withOmissions(object, words);
}

} // namespace schedscope
