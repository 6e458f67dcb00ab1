#pragma once

#include <unicode/utf8.h>

#include <cstdint>
#include <string_view>

namespace schedscope {

/// Calls `visit` with each character and its bytes. A broken sequence is a negative character.
template <class Visitor>
void forEachCharacter(std::string_view text, const Visitor& visit) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t start = at;
        UChar32 character = 0;
        U8_NEXT(bytes, at, text.size(), character);
        visit(character, text.substr(start, at - start));
    }
}

} // namespace schedscope
