#include "model/Strings.h"
#include "report/Sheet.h"

#include <fmt/format.h>
#include <re2/re2.h>

namespace schedscope {
namespace {

class Markdown final : public Sheet {
public:
    explicit Markdown(Sink sink) : sink_(std::move(sink)) {}

    void heading(const Text& title) override { block("## " + literal(title)); }

    void table(const Row& header, const std::vector<Row>& rows, std::size_t /*indent*/) override {
        if (rows.empty()) {
            return;
        }
        const auto line = [](const Row& row, const auto& show) {
            return "| " + fmt::to_string(fmt::join(textsIn(row, show), " | ")) + " |";
        };
        const auto show = [](const Cell& cell) { return toned(cell.text, cell.tone); };
        std::string text = line(header.empty() ? Row(rows.front().size()) : header, show) + '\n' +
                           line(rows.front(), [](const Cell& cell) { return cell.alignsRight ? "--:" : "---"; });
        for (const Row& row : rows) {
            text += '\n' + line(row, show);
        }
        block(text);
    }

    void code(std::span<const std::string> lines, std::size_t /*indent*/) override {
        std::string text;
        for (const std::string& line : lines) {
            text += escaped(line) + '\n';
        }
        std::string fence = "```";
        while (hasPart(text, fence)) {
            fence += '`';
        }
        block(fence + "sh\n" + text + fence);
    }

private:
    void write(const Text& text, std::size_t indent, Tone tone, std::size_t /*hanging*/) override {
        if (indent == 0) {
            block(toned(text, tone));
            return;
        }
        sink_((std::exchange(isInList_, true) ? "- " : "\n- ") + toned(text, tone) + '\n');
    }

    void block(const std::string& text) {
        sink_((std::exchange(isFirst_, false) ? "" : "\n") + text + '\n');
        isInList_ = false;
    }

    static std::vector<std::string> textsIn(const Row& row, const std::function<std::string(const Cell&)>& show) {
        std::vector<std::string> texts;
        std::ranges::transform(row, std::back_inserter(texts), show);
        return texts;
    }

    /// Also breaks what renderers turn into links or lists by themselves.
    static std::string literal(const Text& text) {
        static const RE2 markup(R"([\\`*_\[\]<>|~&#$@]|^[-+=])");
        static const RE2 beforeMark(R"((?i)(^\d+|www|https?|ftp|mailto)([.:)]))");
        std::string result(trimmed(escaped(text.str())));
        RE2::GlobalReplace(&result, markup, R"(\\\0)");
        RE2::GlobalReplace(&result, beforeMark, R"(\1\\\2)");
        return result;
    }

    static std::string toned(const Text& text, Tone tone) {
        return tone == Tone::Strong && !text.empty() ? "**" + literal(text) + "**" : literal(text);
    }

    Sink sink_;
    bool isFirst_ = true;
    bool isInList_ = false;
};

} // namespace

std::unique_ptr<Sheet> markdownSheet(Sheet::Sink sink) {
    return std::make_unique<Markdown>(std::move(sink));
}

} // namespace schedscope
