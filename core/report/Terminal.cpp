#include "model/Strings.h"
#include "report/Characters.h"
#include "report/Sheet.h"

#include <fmt/format.h>
#include <unicode/uchar.h>

namespace schedscope {
namespace {

constexpr std::size_t columnGap = 2;
/// With less room than this beside the other columns, the last one goes on a line of its own.
constexpr std::size_t narrowestColumn = 24;
constexpr std::size_t narrowestTerminal = 40;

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

class Terminal final : public Sheet {
public:
    Terminal(Sink sink, bool useColour, std::optional<std::size_t> width)
        : sink_(std::move(sink)), useColour_(useColour), width_(width) {}

    std::size_t width() const override { return std::max(narrowestTerminal, width_.value_or(Sheet::width())); }

    void blankLine() override { sink_("\n"); }
    void heading(const Text& title) override;
    /// On a terminal, the last column wraps under itself.
    void table(const Row& header, const std::vector<Row>& body, std::size_t indent) override;
    void code(std::span<const std::string> lines, std::size_t indent) override;

private:
    void write(const Text& text, std::size_t indent, Tone tone, std::size_t hanging) override;
    std::string painted(const std::string& text, Tone tone) const;
    std::size_t alignedColumns(std::span<const std::size_t> widths, bool isNumeric, std::size_t indent) const;
    void writeRow(const Row& row, std::span<const std::size_t> widths, std::size_t aligned, std::size_t indent,
                  const Row& header);

    Sink sink_;
    bool useColour_;
    std::optional<std::size_t> width_;
};

std::string Terminal::painted(const std::string& text, Tone tone) const {
    constexpr std::string_view codes[] = {"", "1", "2", "32", "33", "31"};
    return useColour_ && tone != Tone::Plain
               ? fmt::format("\x1b[{}m{}\x1b[0m", codes[static_cast<std::size_t>(tone)], text)
               : text;
}

void Terminal::write(const Text& text, std::size_t indent, Tone tone, std::size_t hanging) {
    std::size_t margin = indent;
    for (const std::string& line : wrapped(escaped(text.str()), width() - indent, width() - indent - hanging)) {
        sink_(std::string(std::exchange(margin, indent + hanging), ' ') + painted(line, tone) + '\n');
    }
}

void Terminal::heading(const Text& title) {
    blankLine();
    paragraph(title, 0, Tone::Strong, 3);
}

void Terminal::code(std::span<const std::string> lines, std::size_t indent) {
    for (const std::string& line : lines) {
        sink_(std::string(indent, ' ') + escaped(line) + '\n');
    }
}

void Terminal::table(const Row& header, const std::vector<Row>& body, std::size_t indent) {
    std::vector<Row> rows(header.empty() ? 0 : 1, header);
    rows.insert(rows.end(), body.begin(), body.end());
    std::vector<std::size_t> widths;
    for (const Row& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], widthOf(escaped(row[column].text.str())));
        }
    }
    const std::size_t aligned = alignedColumns(widths, rows.empty() || rows.back().back().alignsRight, indent);
    for (const Row& row : rows) {
        writeRow(row, widths, aligned, indent, header);
    }
}

/// How many columns stand side by side. The last may wrap under itself; those after it go on lines of their own.
std::size_t Terminal::alignedColumns(std::span<const std::size_t> widths, bool isNumeric, std::size_t indent) const {
    std::size_t used = indent;
    for (std::size_t column = 0; width_ && !isNumeric && column < widths.size(); ++column) {
        const bool isLast = column + 1 == widths.size();
        if (column > 0 && used + (isLast ? std::min(narrowestColumn, widths[column]) : widths[column]) > width()) {
            return column;
        }
        used += widths[column] + columnGap;
    }
    return widths.size();
}

void Terminal::writeRow(const Row& row, std::span<const std::size_t> widths, std::size_t aligned, std::size_t indent,
                        const Row& header) {
    std::string line(indent, ' ');
    std::size_t used = indent;
    const auto endLine = [&] { sink_(line.substr(0, line.find_last_not_of(' ') + 1) + '\n'); };
    const auto writeWrapped = [&](const Cell& cell, const std::string& text) {
        for (const std::string& part : wrapped(text, width() - used, width() - used)) {
            line += painted(part, cell.tone);
            endLine();
            line.assign(used, ' ');
        }
    };
    const bool lastWraps = width_ && aligned == row.size() && !row.back().alignsRight && row.size() > 1;
    for (std::size_t column = 0; column + (lastWraps ? 1 : 0) < std::min(aligned, row.size()); ++column) {
        const std::string text = escaped(row[column].text.str());
        const std::string padding(widths[column] - widthOf(text), ' ');
        const std::string cell = text.empty() ? text : painted(text, row[column].tone);
        line.append(row[column].alignsRight ? padding + cell : cell + padding).append(columnGap, ' ');
        used += widths[column] + columnGap;
    }
    lastWraps ? writeWrapped(row.back(), escaped(row.back().text.str())) : endLine();

    used = indent + 2 * columnGap;
    for (std::size_t column = aligned; column < row.size(); ++column) {
        line.assign(used, ' ');
        const bool isHeader = row[column].tone == Tone::Strong;
        const Text label = column > aligned && column < header.size() ? header[column].text : Text();
        if (!row[column].text.empty() && !isHeader) {
            writeWrapped(row[column], escaped(Text::join({label, row[column].text}, ": ").str()));
        }
    }
}

} // namespace

std::unique_ptr<Sheet> terminalSheet(Sheet::Sink sink, bool useColour, std::optional<std::size_t> width) {
    return std::make_unique<Terminal>(std::move(sink), useColour, width);
}

} // namespace schedscope
