#include "snapshot/PieceReader.h"

#include "snapshot/Locate.h"

namespace schedscope {
namespace {

bool isWrapped(const Piece& piece) {
    return piece.syntax == Syntax::Yaml && piece.role == Piece::Role::Item;
}

} // namespace

Document parsePiece(const Piece& piece, JsonParser& parser, JsonParser::Options options, Anchors& anchors,
                    std::vector<YamlWarning>& yamlWarnings) {
    options.unwraps = isWrapped(piece);
    return piece.syntax == Syntax::Json ? parser.parse(piece.text, options)
                                        : parser.parse(yamlToJson(piece.text, anchors, yamlWarnings), options);
}

Origin originOf(const std::string& file, const Piece& piece) {
    const Origin origin{file, [text = std::make_shared<const std::string>(piece.text),
                               line = piece.line](const FieldPath& path) { return line + locate(*text, path) - 1; }};
    return isWrapped(piece) ? originBelow(origin, {{{{}, 0}}}) : origin;
}

Origin originBelow(const Origin& origin, const FieldPath& prefix) {
    return {origin.file, [lineOf = origin.lineOf, prefix](const FieldPath& path) {
                FieldPath whole = prefix;
                whole.steps.insert(whole.steps.end(), path.steps.begin(), path.steps.end());
                return lineOf(whole);
            }};
}

} // namespace schedscope
