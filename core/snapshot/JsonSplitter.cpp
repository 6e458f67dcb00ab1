#include "snapshot/Faults.h"
#include "snapshot/JsonScanner.h"
#include "snapshot/Limits.h"
#include "snapshot/Splitter.h"

#include <array>
#include <cstring>

namespace schedscope {
namespace {

/// Follows only strings and brackets. Whether the text between them is JSON is the parser's to say.
class JsonSplitter {
public:
    JsonSplitter(TextInput& input, const SplitterSink& sink) : input_(input), sink_(sink) {}

    void run() {
        if (peek() == '[') {
            splitList({});
            emit(Piece::Role::Tail, "{}");
            return;
        }
        ++at_;
        while (peek() != '}') {
            splitMember();
            if (peek() != '}') {
                expect(',');
            }
        }
        ++at_;
        emit(opening_.empty() ? Piece::Role::Whole : Piece::Role::Tail);
    }

private:
    [[noreturn]] void failAtEnd() const {
        throw SyntaxError(input_.lineAt(input_.window().size()),
                          Text::tr("the file ends in the middle of a JSON document, so it was cut short"));
    }

    char current() {
        if (!input_.has(at_ + 1)) {
            failAtEnd();
        }
        return input_.window()[at_];
    }

    char peek() {
        while (current() == ' ' || current() == '\n' || current() == '\r' || current() == '\t') {
            ++at_;
        }
        return current();
    }

    void expect(char wanted) {
        if (peek() != wanted) {
            throw SyntaxError(input_.lineAt(at_), Text::tr("not valid JSON: expected `%1`", std::string(1, wanted)));
        }
        ++at_;
    }

    void emit(Piece::Role role, std::string_view closing = {}, const std::string& listKey = {}) {
        std::string text = std::exchange(opening_, {});
        text.append(input_.window().substr(0, at_)).append(closing);
        sink_.take({role, Syntax::Json, std::move(text), input_.lineAt(), listKey});
        input_.consume(std::exchange(at_, 0));
    }

    void splitMember() {
        expect('"');
        const std::size_t keyStart = at_--;
        skipValue();
        const std::string key(input_.window().substr(keyStart, at_ - keyStart - 1));
        expect(':');
        if (peek() == '[' && sink_.isListKey(key)) {
            emit(Piece::Role::Head, "null}");
            splitList(key);
            opening_ = R"({"":null)";
        } else {
            skipValue();
        }
    }

    void splitList(const std::string& key) {
        ++at_;
        for (bool hasMore = peek() != ']'; hasMore;) {
            peek();
            input_.consume(std::exchange(at_, 0));
            skipValue();
            emit(Piece::Role::Item, {}, key);
            hasMore = peek() != ']';
            if (hasMore) {
                expect(',');
            }
        }
        input_.consume(std::exchange(at_, 0) + 1);
    }

    void skipValue() {
        if (const char first = peek(); first != '"' && first != '{' && first != '[') {
            while (std::string_view(",]} \r\n\t").find(current()) == std::string_view::npos) {
                ++at_;
            }
            return;
        }
        using enum JsonScanner::Result;
        JsonScanner scanner;
        for (JsonScanner::Result result = Open; result != Closed;) {
            result = scanner.scan(input_.window(), at_);
            if (result == Open && !input_.grow()) {
                failAtEnd();
            }
            if (result == BrokenString || result == TooDeep) {
                throw SyntaxError(input_.lineAt(at_ - 1),
                                  result == TooDeep
                                      ? Text::tr("nested deeper than the limit of %1 levels", limits::nesting)
                                      : Text::tr("not valid JSON: a string is not closed on its line"));
            }
        }
    }

    TextInput& input_;
    const SplitterSink& sink_;
    std::size_t at_ = 0;
    /// Makes what follows a list a JSON object again.
    std::string opening_;
};

} // namespace

void splitJsonDocument(TextInput& input, const SplitterSink& sink) {
    JsonSplitter(input, sink).run();
}

} // namespace schedscope
