#include "diagnosis/Excerpt.h"

#include "model/Fields.h"
#include "model/Strings.h"
#include "snapshot/Dump.h"
#include "snapshot/YamlWriter.h"

#include <ranges>

namespace schedscope {

Excerpt Excerpt::of(Text title, const Document& fields, std::span<const Document* const> marked) {
    Excerpt excerpt{std::move(title)};
    if (fields.members().empty()) {
        return excerpt;
    }
    const std::string yaml = toYaml(fields);
    for (const auto line : std::string_view(yaml).substr(0, yaml.size() - 1) | std::views::split('\n')) {
        excerpt.lines.push_back({{line.begin(), line.end()}});
    }

    const Origin origin = parseDocument("excerpt", yaml).origin;
    const auto depthOf = [&](std::size_t line) { return excerpt.lines[line].text.find_first_not_of("- "); };
    for (const Document* value : marked) {
        const FieldPath path = FieldPath::find(fields, value);
        if (path.steps.empty()) {
            continue;
        }
        // A value ends before the next line that is no deeper than its key, or than its dash.
        const std::size_t first = origin.lineOf(path) - 1;
        const bool isItem = path.steps.back().index.has_value();
        const auto continues = [&](std::size_t line) {
            return isItem ? excerpt.lines[line].text.find_first_not_of(' ') >= depthOf(first)
                          : depthOf(line) > depthOf(first);
        };
        for (std::size_t line = first; line < excerpt.lines.size() && (line == first || continues(line)); ++line) {
            excerpt.lines[line].isMarked = true;
        }
    }
    return excerpt;
}

} // namespace schedscope
