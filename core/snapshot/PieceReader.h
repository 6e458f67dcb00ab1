#pragma once

#include "model/Manifest.h"
#include "snapshot/JsonParser.h"
#include "snapshot/Splitter.h"
#include "snapshot/YamlToJson.h"

namespace schedscope {

/// YAML goes through JSON, as it does in kubectl, so that there is one decoder. Throws SyntaxError, with a
/// line inside the piece.
Document parsePiece(const Piece& piece, JsonParser& parser, JsonParser::Options options, Anchors& anchors,
                    std::vector<YamlWarning>& yamlWarnings);

/// Keeps a copy of the piece's text, to find lines in.
Origin originOf(const std::string& file, const Piece& piece);

/// The origin of a part of a document.
Origin originBelow(const Origin& origin, const FieldPath& prefix);

} // namespace schedscope
