#include "model/Text.h"

#include <utility>

namespace schedscope {

Text Text::join(std::vector<Text> parts, std::string separator) {
    std::erase_if(parts, [](const Text& part) { return part.empty(); });
    Text joined(nullptr, std::move(parts));
    if (!joined.parts_.empty()) {
        joined.literal_ = std::move(separator);
    }
    return joined;
}

Text Text::list(std::vector<Text> items, std::size_t most) {
    if (items.size() <= 1) {
        return join(std::move(items), "");
    }
    if (items.size() > most) {
        const std::size_t more = items.size() - most;
        items.resize(most);
        return Text::tr("%1 and %2 more", join(std::move(items), ", "), more);
    }
    Text last = std::move(items.back());
    items.pop_back();
    return Text::tr("%1 and %2", join(std::move(items), ", "), std::move(last));
}

Text Text::withoutFullStop() const {
    Text open = join({*this}, "");
    open.dropsFullStop_ = !open.empty();
    return open;
}

std::string Text::str(const Translator& translate) const {
    std::string result;
    spell(translate, [&](std::string_view piece, bool /*isLiteral*/) { result += piece; });
    return result;
}

void Text::spell(const Translator& translate, const std::function<void(std::string_view, bool)>& take) const {
    if (dropsFullStop_) {
        std::string last;
        bool isLastLiteral = false;
        parts_.front().spell(translate, [&](std::string_view piece, bool isLiteral) {
            if (!piece.empty()) {
                take(std::exchange(last, piece), std::exchange(isLastLiteral, isLiteral));
            }
        });
        take(std::string_view(last).substr(0, last.size() - (last.ends_with('.') ? 1 : 0)), isLastLiteral);
        return;
    }
    if (source_ == nullptr) {
        for (const Text& part : parts_) {
            take(&part == parts_.data() ? std::string_view() : literal_, false);
            part.spell(translate, take);
        }
        if (parts_.empty()) {
            take(literal_, true);
        }
        return;
    }
    // One pass over the pattern alone, so a "%1" inside an argument stays as it is.
    const std::string pattern = translate ? translate(source_) : source_;
    std::size_t start = 0;
    for (std::size_t at = pattern.find('%'); at != std::string::npos; at = pattern.find('%', at + 1)) {
        if (const auto argument = static_cast<std::size_t>(pattern[at + 1] - '1'); argument < parts_.size()) {
            take(std::string_view(pattern).substr(start, at - start), false);
            parts_[argument].spell(translate, take);
            start = at + 2;
        }
    }
    take(std::string_view(pattern).substr(start), false);
}

Text nodesText(std::size_t count) {
    return count == 1 ? Text::tr("1 node") : Text::tr("%1 nodes", count);
}

Text podsText(std::size_t count) {
    return count == 1 ? Text::tr("1 pod") : Text::tr("%1 pods", count);
}

} // namespace schedscope
