#include "report/Sheet.h"

#include "report/Characters.h"

#include <fmt/format.h>
#include <unicode/uchar.h>

namespace schedscope {

std::string Sheet::escaped(std::string_view text) {
    std::string result;
    forEachCharacter(text, [&](UChar32 character, std::string_view bytes) {
        if (character >= 0 && u_iscntrl(character) == 0) {
            result += bytes;
            return;
        }
        for (const unsigned char byte : bytes) {
            result += fmt::format("\\x{:02x}", byte);
        }
    });
    return result;
}

Sheet::Tone Sheet::toneOf(Outcome outcome) {
    if (outcome == Outcome::Schedulable) {
        return Tone::Good;
    }
    return outcome == Outcome::Preempts || outcome == Outcome::Gated || outcome == Outcome::NoProfile ? Tone::Caution
                                                                                                      : Tone::Bad;
}

} // namespace schedscope
