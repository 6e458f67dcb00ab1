#pragma once

#include "model/Symbol.h"

#include <concepts>
#include <functional>
#include <string>
#include <vector>

namespace schedscope {

/// A sentence kept as a value, so that the window can translate it. Anything that is not made by `tr`
/// (names, upstream's messages) is literal and never translated.
class Text {
public:
    using Translator = std::function<std::string(const char* source)>;

    Text() = default;
    Text(std::string literal) : literal_(std::move(literal)) {}
    Text(std::string_view literal) : literal_(literal) {}
    Text(const char* literal) : literal_(literal) {}
    Text(const Symbol& literal) : literal_(literal.view()) {}
    Text(std::integral auto number) : literal_(std::to_string(number)) {}

    /// `source` is a string literal with the placeholders %1 to %9. lupdate finds it by this name.
    template <class... Arguments>
    static Text tr(const char* source, Arguments&&... arguments) {
        return Text(source, {Text(std::forward<Arguments>(arguments))...});
    }

    static Text join(std::vector<Text> parts, std::string separator);

    /// "a, b and c", or past `most` items "a, b and 7 more".
    static Text list(std::vector<Text> items, std::size_t most = 3);

    /// For a sentence that is to go on, in any language.
    Text withoutFullStop() const;

    bool empty() const { return source_ == nullptr && literal_.empty() && parts_.empty(); }
    std::string str(const Translator& translate = {}) const;
    /// Gives what `str` gives, piece by piece. A literal piece may be the name of an object.
    void spell(const Translator& translate,
               const std::function<void(std::string_view piece, bool isLiteral)>& take) const;

    bool operator==(const Text& other) const { return str() == other.str(); }

private:
    Text(const char* source, std::vector<Text> arguments) : source_(source), parts_(std::move(arguments)) {}

    const char* source_ = nullptr;
    std::string literal_; // The separator, if there are parts and no source.
    std::vector<Text> parts_;
    bool dropsFullStop_ = false;
};

/// Any range of names or numbers, ready for `Text::list` or `Text::join`.
template <class Range, class Projection = std::identity>
std::vector<Text> textsOf(const Range& range, Projection projection = {}) {
    std::vector<Text> texts;
    texts.reserve(range.size());
    for (const auto& item : range) {
        texts.emplace_back(std::invoke(projection, item));
    }
    return texts;
}

Text nodesText(std::size_t count);
Text podsText(std::size_t count);

} // namespace schedscope
