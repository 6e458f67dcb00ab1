#include "whatif/ShellWords.h"

#include "model/Error.h"
#include "model/Strings.h"

#include <absl/strings/str_replace.h>
#include <re2/re2.h>

namespace schedscope {

std::vector<std::string> splitShellWords(std::string_view line) {
    static const RE2 gap(R"((?:\s|\\\n)+)");
    static const RE2 literal(R"re(((?:[^\s'"\\|&;<>])+)|'([^']*)'|\\([^\n]))re");
    static const RE2 doubleQuoted(R"re((?s)"((?:[^"\\]|\\.)*)")re");
    static const RE2 escape(R"re(\\(["\\$`]))re");
    std::vector<std::string> words;
    bool startsWord = true;
    for (re2::StringPiece rest = line; !rest.empty();) {
        std::string bare;
        std::string quoted;
        std::string escaped;
        if (RE2::Consume(&rest, gap)) {
            startsWord = true;
            continue;
        }
        if (RE2::Consume(&rest, doubleQuoted, &quoted)) {
            RE2::GlobalReplace(&quoted, escape, "\\1");
        } else if (!RE2::Consume(&rest, literal, &bare, &quoted, &escaped)) {
            throw Error(hasPart("|&;<>", {rest.data(), 1})
                            ? Text::tr("`%1` needs a shell: give one command at a time", std::string(1, rest[0]))
                            : Text::tr("the quote at position %1 is not closed", line.size() - rest.size() + 1));
        }
        if (std::exchange(startsWord, false)) {
            words.emplace_back();
        }
        words.back().append(bare).append(quoted).append(escaped);
    }
    return words;
}

std::string joinShellWords(std::span<const std::string> words) {
    static const RE2 plain(R"([\w./-][\w./:=,@%+-]*)");
    const auto quote = [](const std::string& word) {
        return RE2::FullMatch(word, plain) ? word : '\'' + absl::StrReplaceAll(word, {{"'", R"('\'')"}}) + '\'';
    };
    return Text::join(textsOf(words, quote), " ").str();
}

} // namespace schedscope
