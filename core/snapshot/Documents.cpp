// Reads single documents whole, where FileReader streams objects.

#include "model/Strings.h"
#include "snapshot/Dump.h"
#include "snapshot/PieceReader.h"

namespace schedscope {
namespace {

constexpr std::string_view configurationKind = "KubeSchedulerConfiguration";

SourcedDocument parsed(const std::string& name, const Piece& piece, JsonParser& parser) {
    Anchors anchors;
    std::vector<YamlWarning> yamlWarnings;
    try {
        return {parsePiece(piece, parser, {}, anchors, yamlWarnings), originOf(name, piece)};
    } catch (const SyntaxError& error) {
        throw Error(atLine(name, piece.line + error.line() - 1, error.text()));
    }
}

std::vector<SourcedDocument> readAll(const std::string& name, const ReadBytes& read) {
    std::vector<SourcedDocument> documents;
    TextInput input(read);
    JsonParser parser;
    const auto take = [&](const Piece& piece) {
        if (SourcedDocument source = parsed(name, piece, parser);
            !source.document.isNull() && piece.role != Piece::Role::Tail) {
            documents.push_back(std::move(source));
        }
    };
    try {
        splitDocuments(input, {[](std::string_view key) { return key == "items"; }, take});
    } catch (const SyntaxError& error) {
        throw Error(atLine(name, error.line(), error.text()));
    }
    return documents;
}

void visitEachFile(const std::string& path, const std::function<void(const InputFile&)>& read) {
    visitFiles(path, {[](const std::string&) { return false; },
                      read,
                      [](const std::string&, const Error& error) { throw error; },
                      {}});
}

std::optional<SourcedDocument> configurationIn(const SourcedDocument& source) {
    const auto& [document, origin] = source;
    if (document["kind"] == Document(configurationKind)) {
        return source;
    }
    for (const auto& [key, value] :
         (document["kind"] == Document("ConfigMap") ? document["data"] : Document()).members()) {
        if (hasPart(value.text(), configurationKind)) {
            // A block scalar starts on the line after its key.
            const std::size_t line = origin.lineOf({{{"data", {}}, {std::string(key.text()), {}}}}) + 1;
            return parseDocument(origin.file, value.text(), line);
        }
    }
    return std::nullopt;
}

} // namespace

SourcedDocument parseDocument(const std::string& name, std::string_view text, std::size_t firstLine) {
    JsonParser parser;
    return parsed(name, {.syntax = Syntax::Yaml, .text = std::string(text), .line = firstLine}, parser);
}

SourcedDocument readDocumentFile(const std::string& path) {
    std::string text;
    visitEachFile(path, [&](const InputFile& file) {
        TextInput input(file.read);
        while (input.grow()) {
        }
        text = input.window();
    });
    return parseDocument(path, text);
}

SourcedDocument readSchedulerConfiguration(const std::string& path) {
    std::optional<SourcedDocument> found;
    const auto read = [&](const InputFile& file) {
        for (const SourcedDocument& source : readAll(file.name, file.read)) {
            try {
                found = found ? found : configurationIn(source);
            } catch (const BadValue& fault) {
                throw Error(source.origin.describe(source.document, fault));
            }
        }
    };
    visitEachFile(path, read);
    if (!found) {
        throw Error(Text::tr("%1: holds no %2, bare or in a ConfigMap", path, configurationKind));
    }
    return *found;
}

} // namespace schedscope
