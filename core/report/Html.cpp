#include "report/Sheet.h"

#include <absl/strings/str_replace.h>
#include <fmt/format.h>

namespace schedscope {
namespace {

constexpr std::string_view head = R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
:root { color-scheme: light dark; --page: #f3f5f8; --card: #fff; --line: #dfe3e9; --ink: #1c2330; --faint: #5f6878;
  --good: #0a7350; --caution: #855a00; --bad: #b53a08 }
@media (prefers-color-scheme: dark) { :root { --page: #191c21; --card: #22262d; --line: #383e48; --ink: #e6e9ee;
  --faint: #a0a8b5; --good: #5fd0a5; --caution: #f0c060; --bad: #ff9668 } }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 62rem; margin: 2rem auto; padding: 0 1rem;
  background: var(--page); color: var(--ink) }
h1 { font-size: 1.5rem } h2 { font-size: 1.05rem; margin: 1.6em 0 .3em } p { margin: .4em 0; overflow-wrap: anywhere }
table, pre { background: var(--card); border: 1px solid var(--line); border-radius: 8px }
table { border-spacing: 0; margin: .5em 0 } tr + tr > * { border-top: 1px solid var(--line) }
th, td { text-align: left; vertical-align: top; padding: .4em .9em } th { font-size: .8rem; color: var(--faint) }
pre { padding: .6em .9em; white-space: pre-wrap; overflow-wrap: anywhere; user-select: all }
.right { text-align: right } .strong { font-weight: bold } .faint { color: var(--faint) }
.good { color: var(--good) } .caution { color: var(--caution) } .bad { color: var(--bad) }
</style>
)";

class Html final : public Sheet {
public:
    Html(Sink sink, const Text& title) : sink_(std::move(sink)) {
        sink_(fmt::format("{0}<title>{1}</title>\n<h1>{1}</h1>\n", head, literal(title)));
    }

    void heading(const Text& title) override { sink_(fmt::format("<h2>{}</h2>\n", literal(title))); }

    void table(const Row& header, const std::vector<Row>& rows, std::size_t indent) override {
        sink_(fmt::format("<table{}>\n", margin(indent)));
        writeRow(header, "th");
        std::ranges::for_each(rows, [&](const Row& row) { writeRow(row, "td"); });
        sink_("</table>\n");
    }

    void code(std::span<const std::string> lines, std::size_t indent) override {
        sink_(fmt::format("<pre{}>{}</pre>\n", margin(indent), Text::join(textsOf(lines, literal), "\n").str()));
    }

    void finish() override { sink_("</html>\n"); }

private:
    void write(const Text& text, std::size_t indent, Tone tone, std::size_t /*hanging*/) override {
        sink_(fmt::format("<p class=\"{}\"{}>{}</p>\n", classOf(tone), margin(indent), literal(text)));
    }

    void writeRow(const Row& row, std::string_view tag) {
        std::string cells;
        for (const Cell& cell : row) {
            cells += fmt::format("<{0} class=\"{1}{2}\">{3}</{0}>", tag, classOf(cell.tone),
                                 cell.alignsRight ? " right" : "", literal(cell.text));
        }
        sink_(row.empty() ? "" : "<tr>" + cells + "</tr>\n");
    }

    static std::string literal(const Text& text) { return markupEscaped(text.str()); }
    static std::string margin(std::size_t indent) {
        return indent == 0 ? "" : fmt::format(" style=\"margin-left: {}ch\"", indent);
    }
    static std::string_view classOf(Tone tone) {
        return std::array{"plain", "strong", "faint", "good", "caution", "bad"}[static_cast<std::size_t>(tone)];
    }

    Sink sink_;
};

} // namespace

std::string Sheet::markupEscaped(std::string_view text) {
    return absl::StrReplaceAll(escaped(text), {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}});
}

std::unique_ptr<Sheet> htmlSheet(Sheet::Sink sink, const Text& title) {
    return std::make_unique<Html>(std::move(sink), title);
}

} // namespace schedscope
