#pragma once

#include "framework/Trace.h"

namespace schedscope {

/// What a report is laid out on: a terminal, Markdown or a web page. Text never becomes markup on any of them.
class Sheet {
public:
    enum class Tone : std::uint8_t { Plain, Strong, Faint, Good, Caution, Bad };
    using Sink = std::function<void(std::string_view)>;

    struct Cell {
        Text text;
        Tone tone = Tone::Plain;
        bool alignsRight = false;
    };
    using Row = std::vector<Cell>;

    virtual ~Sheet() = default;

    /// How many columns a table can have without wrapping or scrolling.
    virtual std::size_t width() const { return 80; }

    virtual void blankLine() {}
    /// On a terminal, lines after the first are indented by `hanging` more.
    void paragraph(const Text& text, std::size_t indent = 0, Tone tone = Tone::Plain, std::size_t hanging = 0) {
        write(text, indent, tone, hanging);
    }
    virtual void heading(const Text& title) = 0;
    /// `header` may be empty.
    virtual void table(const Row& header, const std::vector<Row>& rows, std::size_t indent) = 0;
    /// Lines to be copied, which are never wrapped.
    virtual void code(std::span<const std::string> lines, std::size_t indent) = 0;
    virtual void finish() {}

    static Tone toneOf(Outcome outcome);
    /// With control characters and broken UTF-8 shown as escapes.
    static std::string escaped(std::string_view text);
    /// The same, for HTML or XML.
    static std::string markupEscaped(std::string_view text);

private:
    virtual void write(const Text& text, std::size_t indent, Tone tone, std::size_t hanging) = 0;
};

/// Without the width of a terminal, prose is 80 columns wide and a table's rows are never wrapped, so that grep works.
std::unique_ptr<Sheet> terminalSheet(Sheet::Sink sink, bool useColour, std::optional<std::size_t> width);
std::unique_ptr<Sheet> markdownSheet(Sheet::Sink sink);
/// One page that loads nothing and runs nothing.
std::unique_ptr<Sheet> htmlSheet(Sheet::Sink sink, const Text& title);

} // namespace schedscope
