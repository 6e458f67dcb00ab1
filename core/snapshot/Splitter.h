#pragma once

#include "snapshot/LineType.h"
#include "snapshot/TextInput.h"

namespace schedscope {

enum class Syntax : std::uint8_t { Json, Yaml };

/// A part of a file that can be parsed by itself.
struct Piece {
    enum class Role : std::uint8_t {
        /// A document without a list that was cut out.
        Whole,
        /// One element of a list. In YAML it keeps its dash, and so parses as a list of one.
        Item,
        /// A document's fields before a list, and after its last.
        Head,
        Tail,
    };

    Role role = Role::Whole;
    Syntax syntax = Syntax::Json;
    std::string text;
    std::size_t line = 1;
    /// The field that an item's list stood under; empty for a document that is a list.
    std::string listKey;
    /// A YAML document that began without `---`.
    bool lacksSeparator = false;
};

struct SplitterSink {
    /// Whether the list under this top-level field holds objects.
    std::function<bool(std::string_view key)> isListKey;
    std::function<void(Piece)> take;
    /// Told of each line that is no part of a document, such as a prompt.
    std::function<void(LineType, std::string_view line, std::size_t number)> passOver = [](auto...) {};
};

/// Cuts a stream of JSON and YAML documents into pieces without parsing it, so that memory does not follow
/// the size of a List and any core can parse a piece. It passes over `kubectl cluster-info dump`'s logs,
/// and what a terminal or a ticket puts around the documents. Throws SyntaxError.
void splitDocuments(TextInput& input, const SplitterSink& sink);

/// Each takes one document off the front of the input.
void splitJsonDocument(TextInput& input, const SplitterSink& sink);
void splitYamlDocument(TextInput& input, const SplitterSink& sink, bool lacksSeparator);

/// The line at a position of the window, with its end; empty at the end of the file.
std::string_view lineAt(TextInput& input, std::size_t position);
/// A line between documents, which ends the one before it.
bool isBoundary(std::string_view line);

} // namespace schedscope
