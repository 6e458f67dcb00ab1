#pragma once

#include "framework/Trace.h"

namespace schedscope {

/// Lays text out for a terminal. Control characters in it are shown as escapes, never sent.
class Terminal {
public:
    enum class Tone : std::uint8_t { Plain, Strong, Faint, Good, Caution, Bad };
    using Sink = std::function<void(std::string_view)>;

    struct Cell {
        Text text;
        Tone tone = Tone::Plain;
        bool alignsRight = false;
    };
    using Row = std::vector<Cell>;

    static constexpr std::size_t width = 80;

    Terminal(Sink sink, bool useColour) : sink_(std::move(sink)), useColour_(useColour) {}

    void blankLine() { sink_("\n"); }
    /// Wraps at spaces. Lines after the first are indented by `hanging` more.
    void paragraph(const Text& text, std::size_t indent = 0, Tone tone = Tone::Plain, std::size_t hanging = 0);
    /// A blank line, then the title.
    void heading(const Text& title);
    /// The last column wraps under itself.
    void table(const std::vector<Row>& rows, std::size_t indent = 0);

    static Tone toneOf(Outcome outcome);
    static std::string escaped(std::string_view text);

private:
    std::string painted(const std::string& text, Tone tone) const;

    Sink sink_;
    bool useColour_;
};

} // namespace schedscope
