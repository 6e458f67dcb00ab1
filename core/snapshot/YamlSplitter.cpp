#include "model/Fields.h"
#include "model/Strings.h"
#include "snapshot/Splitter.h"

#include <re2/re2.h>

namespace schedscope {
namespace {

struct Line {
    std::size_t size = 0;
    std::size_t indent = 0;
    /// Without the indentation; empty for a blank line or a comment.
    std::string_view content;
    bool endsDocument = false;

    bool isListEntry() const { return content.starts_with('-') && trimmed(content.substr(1, 1)).empty(); }
    std::string_view key() const { return content.substr(0, content.find(':')); }

    bool hasValueBelow() const {
        const std::string_view rest = trimmed(content.substr(key().size()));
        return rest.starts_with(':') && (rest.size() == 1 || trimmed(rest.substr(1)).starts_with('#'));
    }
};

/// Follows only indentation: what is nested, block scalars included, is always indented deeper.
class YamlSplitter {
public:
    YamlSplitter(TextInput& input, const SplitterSink& sink, bool lacksSeparator)
        : input_(input), sink_(sink), lacksSeparator_(lacksSeparator) {}

    void run() {
        const Line first = rawLineFrom(0);
        margin_ = first.indent;
        if (first.isListEntry()) {
            splitList({}, first.indent);
        }
        for (Line line = lineFrom(at_); !line.endsDocument; line = lineFrom(at_)) {
            if (line.content.empty() || line.indent != first.indent || line.isListEntry()) {
                at_ += line.size;
                continue;
            }
            const std::string key(line.key());
            if (startsNextDocument(key)) {
                break;
            }
            keys_.push_back(key);
            at_ += line.size;
            if (line.hasValueBelow() && sink_.isListKey(key)) {
                splitListBelow(key);
            }
        }
        emit(hadList_ ? Piece::Role::Tail : Piece::Role::Whole);
    }

private:
    Line rawLineFrom(std::size_t position) {
        const std::string_view text = lineAt(input_, position);
        const std::size_t indent = std::min(text.find_first_not_of(' '), text.size());
        const std::string_view content = text.substr(indent);
        const std::size_t start = content.find_first_not_of(" \t\r\n");
        const bool isBlank = start == std::string_view::npos || content[start] == '#';
        return {text.size(), indent, isBlank ? std::string_view() : content,
                text.empty() || (indent == 0 && isBoundary(text))};
    }

    /// Only a line at the margin can be something that was pasted along with the document.
    Line lineFrom(std::size_t position) {
        const Line line = rawLineFrom(position);
        if (line.indent > margin_ || line.content.empty() || line.endsDocument || line.isListEntry()) {
            return line;
        }
        const LineType type = typeOfLine(line.content);
        if (type == LineType::Content) {
            return line;
        }
        if (type == LineType::Notice || type == LineType::Forbidden || type == LineType::Failure) {
            // Standard error may come between any two lines.
            sink_.passOver(type, line.content, input_.lineAt(position));
            input_.blank(position, line.size - (line.content.ends_with('\n') ? 1 : 0));
            return {.size = line.size};
        }
        // Looking ahead may move the window, and with it the line.
        return startsClosingLines(position) ? Line{.endsDocument = true} : rawLineFrom(position);
    }

    /// Prose after which the document goes on is a mistake in it, which the parser reports.
    bool startsClosingLines(std::size_t position) {
        static const RE2 misspeltField(R"(\w+: +\S+\s*)");
        constexpr int mostLines = 100;
        for (int count = 0; count < mostLines; ++count) {
            const Line line = rawLineFrom(position);
            const LineType type = line.content.empty() ? LineType::Prose : typeOfLine(line.content);
            if (line.endsDocument || type == LineType::Fence || type == LineType::Table) {
                return true;
            }
            if (type == LineType::Content) {
                const Line next{.content = line.content.substr(leadingEscapesIn(line.content))};
                return line.indent <= margin_ && !next.isListEntry() &&
                       (keys_.empty() || next.content.find_first_of("{[") == 0 ||
                        startsNextDocument(std::string(next.key())));
            }
            if (count == 0 && RE2::FullMatch({line.content.data(), line.content.size()}, misspeltField)) {
                return false;
            }
            position += line.size;
        }
        return true;
    }

    /// Outputs that were appended without `---`. kubectl would keep only the last of them.
    bool startsNextDocument(const std::string& key) const {
        return keys_.size() > 1 && (key == "apiVersion" || key == "kind" || key == keys_.front()) &&
               contains(keys_, key) && contains(keys_, "kind");
    }

    void emit(Piece::Role role, const std::string& listKey = {}) {
        sink_.take({role, Syntax::Yaml, std::string(input_.window().substr(0, at_)), input_.lineAt(), listKey,
                    std::exchange(lacksSeparator_, false)});
        input_.consume(std::exchange(at_, 0));
    }

    void splitListBelow(const std::string& key) {
        Line line = lineFrom(at_);
        for (; !line.endsDocument && line.content.empty(); line = lineFrom(at_)) {
            at_ += line.size;
        }
        if (!line.endsDocument && line.isListEntry()) {
            emit(Piece::Role::Head);
            splitList(key, line.indent);
        }
    }

    void splitList(const std::string& key, std::size_t indent) {
        hadList_ = true;
        for (Line line = lineFrom(at_);; line = lineFrom(at_)) {
            const bool endsItem = line.endsDocument || (!line.content.empty() && line.indent <= indent);
            if (endsItem && at_ > 0) {
                const bool continues = !line.endsDocument && line.indent == indent && line.isListEntry();
                emit(Piece::Role::Item, key);
                if (!continues) {
                    return;
                }
            }
            at_ += line.size;
        }
    }

    TextInput& input_;
    const SplitterSink& sink_;
    bool lacksSeparator_;
    bool hadList_ = false;
    /// The indentation of the document's own fields.
    std::size_t margin_ = 0;
    std::size_t at_ = 0;
    std::vector<std::string> keys_;
};

} // namespace

void splitYamlDocument(TextInput& input, const SplitterSink& sink, bool lacksSeparator) {
    YamlSplitter(input, sink, lacksSeparator).run();
}

} // namespace schedscope
