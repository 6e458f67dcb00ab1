#include "snapshot/Locate.h"

#include "snapshot/YamlParser.h"

namespace schedscope {
namespace {

/// Leaves the parser on the last event of the current value.
void skipValue(YamlParser& parser) {
    for (int depth = parser.opensCollection() ? 1 : 0; depth > 0 && parser.advance();) {
        depth += (parser.opensCollection() ? 1 : 0) - (parser.closesCollection() ? 1 : 0);
    }
}

std::size_t descend(YamlParser& parser, std::span<const FieldPath::Step> steps, std::size_t line) {
    if (steps.empty() || !parser.opensCollection()) {
        skipValue(parser);
        return line;
    }
    const bool isMapping = parser.type() == YAML_MAPPING_START_EVENT;
    // It goes on after a match, since the last of a repeated key is the one that counts.
    for (std::size_t index = 0; parser.advance() && !parser.closesCollection(); ++index) {
        const std::size_t entryLine = parser.line();
        bool isWanted = steps.front().index == index;
        if (isMapping) {
            isWanted = parser.type() == YAML_SCALAR_EVENT && parser.scalar() == steps.front().key;
            skipValue(parser);
            parser.advance();
        }
        if (isWanted) {
            line = descend(parser, steps.subspan(1), entryLine);
        } else {
            skipValue(parser);
        }
    }
    return line;
}

} // namespace

std::size_t locate(std::string_view text, const FieldPath& path) {
    YamlParser parser(text);
    const bool hasValue = parser.advance() && parser.advance() && parser.advance();
    return hasValue ? descend(parser, path.steps, parser.line()) : 1;
}

} // namespace schedscope
