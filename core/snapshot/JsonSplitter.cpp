#include "snapshot/Faults.h"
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
        depth_ = 0;
        isInString_ = false;
        while (!scan(input_.window())) {
            if (!input_.grow()) {
                failAtEnd();
            }
        }
    }

    /// Goes on from `at_`, and says whether the value ended inside this text. This loop sees every byte of a dump.
    bool scan(std::string_view text) {
        static constexpr auto isMark = [] {
            std::array<bool, 256> table{};
            for (const unsigned char mark : std::string_view("\"\\{}[]\n")) {
                table[mark] = true;
            }
            return table;
        }();
        constexpr std::string_view indentation = "        ";
        std::size_t at = at_;
        bool ended = false;
        while (!ended && at < text.size()) {
            const char mark = text[at++];
            if (!isMark[static_cast<unsigned char>(mark)]) {
                continue;
            }
            if (mark == '\n') {
                checkNotInString(at);
                while (at + indentation.size() <= text.size() &&
                       std::memcmp(&text[at], indentation.data(), indentation.size()) == 0) {
                    at += indentation.size();
                }
            } else if (mark == '\\') {
                ++at;
            } else {
                follow(mark, at);
                ended = depth_ == 0 && !isInString_;
            }
        }
        at_ = at;
        return ended;
    }

    void checkNotInString(std::size_t at) const {
        if (isInString_) {
            throw SyntaxError(input_.lineAt(at - 1), Text::tr("not valid JSON: a string is not closed on its line"));
        }
    }

    void follow(char mark, std::size_t at) {
        if (mark == '"') {
            isInString_ = !isInString_;
        } else if (isInString_) {
            return;
        } else if (mark == '}' || mark == ']') {
            --depth_;
        } else if (++depth_ >= limits::nesting) {
            throw SyntaxError(input_.lineAt(at),
                              Text::tr("nested deeper than the limit of %1 levels", limits::nesting));
        }
    }

    TextInput& input_;
    const SplitterSink& sink_;
    std::size_t at_ = 0;
    /// Makes what follows a list a JSON object again.
    std::string opening_;
    std::size_t depth_ = 0;
    bool isInString_ = false;
};

} // namespace

void splitJsonDocument(TextInput& input, const SplitterSink& sink) {
    JsonSplitter(input, sink).run();
}

} // namespace schedscope
