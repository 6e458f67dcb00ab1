#include "snapshot/JsonScanner.h"

#include "model/Vectors.h"
#include "snapshot/Limits.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace schedscope {

namespace {

constexpr std::size_t scanWidth = 64;

/// A bit for each byte of the block that passes.
template <class Test>
std::uint64_t maskOf(const char* block, const Test& passes) {
    static_assert(std::endian::native == std::endian::little);
    std::array<std::uint8_t, scanWidth> flags{};
    for (std::size_t at = 0; at < scanWidth; ++at) {
        flags[at] = passes(block[at]) ? 1 : 0;
    }
    std::uint64_t mask = 0;
    for (std::size_t at = 0; at < scanWidth; at += 8) {
        std::uint64_t word = 0;
        std::memcpy(&word, &flags[at], sizeof word);
        mask |= (word * 0x0102040810204080U >> 56U) << at; // Gathers the eight flags in the top byte.
    }
    return mask;
}

/// Set from each opening quote up to its closing one.
std::uint64_t betweenQuotes(std::uint64_t quotes) {
    for (unsigned shift = 1; shift < scanWidth; shift *= 2) {
        quotes ^= quotes << shift;
    }
    return quotes;
}

/// In ASCII, [ and { differ by one bit, and so do ] and }.
constexpr char folded(char mark) {
    return static_cast<char>(mark | ' ');
}

} // namespace

JsonScanner::Result JsonScanner::scan(std::string_view text, std::size_t& position) {
    return vectorized([&] {
        Result result = Result::Open;
        std::size_t at = position;
        while (result == Result::Open && at < text.size()) {
            const std::size_t start = at;
            const char* block = &text[start];
            if (depth_ > 0 && start + scanWidth <= text.size()) {
                const std::uint64_t inString = betweenQuotes(maskOf(block, [](char each) { return each == '"'; })) ^
                                               (isInString_ ? ~std::uint64_t{0} : 0);
                // An escape or a line break in a string is left to the loop below.
                if ((maskOf(block, [](char each) { return each == '\\' || each == '\n'; }) & inString) == 0) {
                    std::uint64_t brackets =
                        maskOf(block, [](char each) { return folded(each) == '{' || folded(each) == '}'; }) & ~inString;
                    for (; brackets != 0 && result == Result::Open; brackets &= brackets - 1) {
                        at = start + std::countr_zero(brackets);
                        result = followBracket(text[at++]);
                    }
                    isInString_ = inString >> 63U != 0;
                    at = result == Result::Open ? start + scanWidth : at;
                    continue;
                }
            }
            const std::size_t end = std::min(text.size(), start + (depth_ > 0 ? scanWidth : 1));
            while (result == Result::Open && at < end) {
                const char mark = text[at++];
                result = follow(mark, at);
            }
        }
        position = at;
        return result;
    });
}

JsonScanner::Result JsonScanner::follow(char mark, std::size_t& at) {
    if (mark == '"') {
        isInString_ = !isInString_;
        return isInString_ || depth_ > 0 ? Result::Open : Result::Closed;
    }
    if (isInString_) {
        at += mark == '\\' ? 1 : 0;
        return mark == '\n' ? Result::BrokenString : Result::Open;
    }
    return folded(mark) == '{' || folded(mark) == '}' ? followBracket(mark) : Result::Open;
}

JsonScanner::Result JsonScanner::followBracket(char bracket) {
    if (folded(bracket) == '}') {
        return --depth_ == 0 ? Result::Closed : Result::Open;
    }
    return ++depth_ >= limits::nesting ? Result::TooDeep : Result::Open;
}

} // namespace schedscope
