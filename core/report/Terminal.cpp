#include "report/Terminal.h"

#include "model/Strings.h"

#include <fmt/format.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

namespace schedscope {
namespace {

constexpr std::size_t columnGap = 2;
/// With less room than this beside the other columns, the last one goes on a line of its own.
constexpr std::size_t narrowestColumn = 24;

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

std::size_t widthOf(std::string_view text) {
    std::size_t columns = 0;
    forEachCharacter(text, [&](UChar32 character, std::string_view) {
        const auto kind = u_getIntPropertyValue(character, UCHAR_EAST_ASIAN_WIDTH);
        columns += kind == U_EA_WIDE || kind == U_EA_FULLWIDTH ? 2 : 1;
    });
    return columns;
}

std::vector<std::string> wrapped(const std::string& text, std::size_t firstRoom, std::size_t laterRoom) {
    std::vector<std::string> lines(1);
    for (const std::string_view word : split(text, ' ')) {
        if (!lines.back().empty() &&
            widthOf(lines.back()) + 1 + widthOf(word) > (lines.size() == 1 ? firstRoom : laterRoom)) {
            lines.emplace_back();
        }
        lines.back().append(lines.back().empty() ? "" : " ").append(word);
    }
    return lines;
}

} // namespace

std::string Terminal::escaped(std::string_view text) {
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

Terminal::Tone Terminal::toneOf(Outcome outcome) {
    if (outcome == Outcome::Schedulable) {
        return Tone::Good;
    }
    return outcome == Outcome::Preempts || outcome == Outcome::Gated || outcome == Outcome::NoProfile ? Tone::Caution
                                                                                                      : Tone::Bad;
}

std::string Terminal::painted(const std::string& text, Tone tone) const {
    constexpr std::string_view codes[] = {"", "1", "2", "32", "33", "31"};
    return useColour_ && tone != Tone::Plain
               ? fmt::format("\x1b[{}m{}\x1b[0m", codes[static_cast<std::size_t>(tone)], text)
               : text;
}

void Terminal::paragraph(const Text& text, std::size_t indent, Tone tone, std::size_t hanging) {
    std::size_t margin = indent;
    for (const std::string& line : wrapped(escaped(text.str()), width - indent, width - indent - hanging)) {
        sink_(std::string(std::exchange(margin, indent + hanging), ' ') + painted(line, tone) + '\n');
    }
}

void Terminal::heading(const Text& title) {
    blankLine();
    paragraph(title, 0, Tone::Strong);
}

void Terminal::table(const std::vector<Row>& rows, std::size_t indent) {
    std::vector<std::size_t> widths;
    for (const Row& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], widthOf(escaped(row[column].text.str())));
        }
    }
    for (const Row& row : rows) {
        std::string line(indent, ' ');
        std::size_t used = indent;
        const bool lastWraps = !row.back().alignsRight;
        for (std::size_t column = 0; column + (lastWraps ? 1 : 0) < row.size(); ++column) {
            const std::string text = escaped(row[column].text.str());
            const std::string padding(widths[column] - widthOf(text), ' ');
            const std::string cell = painted(text, row[column].tone);
            line.append(row[column].alignsRight ? padding + cell : cell + padding).append(columnGap, ' ');
            used += widths[column] + columnGap;
        }
        const auto endLine = [&] { sink_(line.substr(0, line.find_last_not_of(' ') + 1) + '\n'); };
        if (!lastWraps) {
            endLine();
            continue;
        }
        if (used + std::min(narrowestColumn, widths[row.size() - 1]) > width) {
            endLine();
            used = indent + 2 * columnGap;
            line.assign(used, ' ');
        }
        for (const std::string& part : wrapped(escaped(row.back().text.str()), width - used, width - used)) {
            line += painted(part, row.back().tone);
            endLine();
            line.assign(used, ' ');
        }
    }
}

} // namespace schedscope
