#pragma once

#include <cstdint>
#include <string_view>

namespace schedscope {

/// Finds where a JSON string, list or object ends. It follows only quotes and brackets, and sees every byte of a dump.
class JsonScanner {
public:
    enum class Result : std::uint8_t { Open, Closed, BrokenString, TooDeep };

    /// Goes on from `position`, and leaves that just past the byte that decided, or at the end of the text.
    Result scan(std::string_view text, std::size_t& position);

private:
    Result follow(char mark, std::size_t& at);
    Result followBracket(char bracket);

    std::size_t depth_ = 0;
    bool isInString_ = false;
};

} // namespace schedscope
