#include "redaction/Renamer.h"

#include "model/Fields.h"
#include "model/Strings.h"
#include "redaction/Vocabulary.h"

#include <fmt/format.h>
#include <re2/re2.h>

namespace schedscope::redaction {
namespace {

/// `replace` gets all that is before a match, and the match.
template <class Replace>
std::string replaceAll(std::string_view text, const RE2& pattern, const Replace& replace) {
    std::string result;
    std::size_t done = 0;
    for (re2::StringPiece found; pattern.Match(text, done, text.size(), RE2::UNANCHORED, &found, 1);) {
        const auto start = static_cast<std::size_t>(found.data() - text.data());
        result.append(text.substr(done, start - done));
        result.append(replace(text.substr(0, start), text.substr(start, found.size())));
        done = start + found.size();
    }
    return result.append(text.substr(done));
}

constexpr std::string_view ipv6Pattern =
    R"((?:[0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|[0-9a-fA-F:]*::[0-9a-fA-F:]*[0-9a-fA-F])";
/// A UUID, an address, also as clouds put it into a node's name, or an account's number.
const std::string identifierPattern =
    fmt::format(R"({}|\b(?:\d{{1,3}}[.-]){{3}}\d{{1,3}}\b|\b\d{{12}}\b|{})", uuidPattern, ipv6Pattern);

bool isIdentifier(std::string_view text) {
    static const RE2 pattern(identifierPattern);
    return RE2::FullMatch(text, pattern);
}

} // namespace

std::string Renamer::name(std::string_view text) const {
    static const RE2 part(identifierPattern + R"(|[A-Za-z\x80-\xff][A-Za-z0-9\x80-\xff]*)", RE2::Latin1);
    static const RE2 publicStart(
        R"((node-role\.kubernetes\.io/|deviceclass\.resource\.kubernetes\.io/|readiness\.k8s\.io/|)"
        R"(Machine(?:Set|Deployment)/|attachable-volumes-csi-|(?:https?|aws)://)(.*))");
    if (isPublicName(text)) {
        return std::string(text);
    }
    if (std::string start, rest; RE2::FullMatch(text, publicStart, &start, &rest)) {
        return start + name(rest);
    }
    return replaceAll(text, part, [this](std::string_view, std::string_view word) {
        return isIdentifier(word)    ? pseudonyms_.ofIdentifier(word)
               : word == "NodeGroup" ? word
                                     : pseudonyms_.ofWord(word);
    });
}

std::string Renamer::key(std::string_view text) const {
    static const RE2 ofQuota(R"(((?:binpack\.)?resources\.|requests\.|limits\.)(.+))");
    static const RE2 withPublicEnd(
        R"((.*)(\.(?:storageclass\.storage|deviceclass\.resource)\.k8s\.io/.+|\bnot-ready))");
    std::string start;
    std::string rest;
    if (isPublicKey(text) || (isPublicName(text) && text.ends_with("not-ready"))) {
        return std::string(text);
    }
    if (RE2::FullMatch(text, withPublicEnd, &start, &rest)) {
        return name(start) + rest;
    }
    return RE2::FullMatch(text, ofQuota, &start, &rest) ? start + key(rest) : name(text);
}

std::string Renamer::value(std::string_view key, std::string_view text) const {
    if (hasPublicValues(key) || isPublicValue(text) || (isMeasure(text) && !isIdentifier(text))) {
        return std::string(text);
    }
    // YuniKorn takes a queue's name in any case.
    return key.ends_with("queue") ? name(lowercased(text)) : name(text);
}

std::string Renamer::scalar(std::string_view text) const {
    return isConstant(text) || isMeasure(text) ? std::string(text) : name(text);
}

std::string Renamer::providerId(std::string_view text) const {
    const std::size_t start = hasPart(text, "://") ? text.find("://") + 3 : 0;
    return text.empty() ? "" : std::string(text.substr(0, start)).append(pseudonyms_.ofIdentifier(text));
}

std::string Renamer::attribute(std::string_view text) const {
    const std::size_t slash = text.find('/');
    return slash == std::string_view::npos ? std::string(text) : name(text.substr(0, slash)).append(text.substr(slash));
}

std::string Renamer::assignments(std::string_view text) const {
    static const RE2 word(R"([^\s,=!<>():]+)");
    std::string_view lastKey;
    return replaceAll(text, word, [&](std::string_view before, std::string_view each) {
        const bool isInSet = std::ranges::count(before, '(') > std::ranges::count(before, ')');
        const bool removes = takeSuffix(each, "-");
        std::string renamed(each);
        if (isInSet || trimmed(before).ends_with('=') || before.ends_with('<') || before.ends_with('>')) {
            renamed = value(lastKey, each);
        } else if (each != "in" && each != "notin" && !(before.ends_with(':') && isConstant(each))) {
            renamed = key(lastKey = each);
        }
        return removes ? renamed + '-' : renamed;
    });
}

std::string Renamer::wordOfMessage(std::string_view before, std::string_view word) const {
    static const RE2 humped("[A-Za-z][a-z]+([A-Z]+[a-z]*)+");
    static const RE2 ofApi(R"((spec|status|metadata)\.[A-Za-z.]+)");
    if (isIdentifier(word)) {
        return name(word);
    }
    if (isMeasure(word) || RE2::FullMatch(word, ofApi) ||
        (RE2::FullMatch(word, humped) && !pseudonyms_.hasWord(word))) {
        return std::string(word);
    }
    if (std::ranges::any_of(std::array{"quota: ", "with name ", "on node ", "queue ", "\""},
                            [&](const char* lead) { return before.ends_with(lead); }) &&
        pseudonyms_.hasWord(word)) {
        return name(word);
    }
    if (std::ranges::all_of(split(word, '/'), isMessageWord)) {
        return std::string(word);
    }
    return takePrefix(word, "nodeclaim/") ? "nodeclaim/" + name(word) : key(word);
}

std::string Renamer::message(std::string_view text) const {
    static const RE2 word(
        fmt::format(R"(\d{{4}}-\d\d-\d\dT[\d:.]+Z|{}|[A-Za-z0-9\x80-\xff](?:[\w./\x80-\xff-]*[A-Za-z0-9\x80-\xff])?)",
                    ipv6Pattern),
        RE2::Latin1);
    return replaceAll(text, word, std::bind_front(&Renamer::wordOfMessage, this));
}

std::string Renamer::specification(std::string_view text) const {
    static const RE2 domain(R"([a-z][a-z0-9-]*\.[a-z0-9.-]*|\.[a-z][a-z0-9.-]*)");
    static const RE2 identifier(identifierPattern + "|(?:[0-9a-fA-F]{2}:){5}[0-9a-fA-F]{2}");
    if (RE2::FullMatch(text, domain) && !isMeasure(text)) {
        return name(text);
    }
    return replaceAll(text, identifier,
                      [this](std::string_view, std::string_view each) { return pseudonyms_.ofIdentifier(each); });
}

std::string Renamer::expression(std::string_view text) const {
    static const RE2 literal(R"("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|//.*)");
    return replaceAll(text, literal, [this](std::string_view, std::string_view each) {
        return each.starts_with("//") ? ""
                                      : each.front() + specification(each.substr(1, each.size() - 2)) + each.back();
    });
}

} // namespace schedscope::redaction
