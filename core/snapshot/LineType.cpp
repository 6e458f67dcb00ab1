#include "snapshot/LineType.h"

#include "model/Strings.h"

#include <re2/re2.h>

#include <algorithm>

namespace schedscope {
namespace {

/// Matches bytes, since pasted text need not be UTF-8.
struct LinePattern : RE2 {
    LinePattern(const char* pattern) : RE2(pattern, RE2::Latin1) {}

    bool isIn(std::string_view text) const { return PartialMatch({text.data(), text.size()}, *this); }
    std::string_view groupIn(std::string_view text) const {
        re2::StringPiece group;
        PartialMatch({text.data(), text.size()}, *this, &group);
        return {group.data(), group.size()};
    }
};

std::string_view visiblePartOf(std::string_view line) {
    takePrefix(line, "\xEF\xBB\xBF");
    return trimmed(line.substr(leadingEscapesIn(line)));
}

} // namespace

LineType typeOfLine(std::string_view line) {
    // The first that matches decides.
    static const std::pair<LinePattern, LineType> patterns[] = {
        // Kubernetes' fields start in lower case, but a slip in one of its own must still be reported.
        {R"(^((?i:apiVersion)|[Kk]ind|[Mm]etadata|[Ss]pec|[Ii]tems|status|Name)\s*(:|\xEF\xBC\x9A))",
         LineType::Content},
        {R"(^(```|~~~|\{(code|noformat)(:\w+)?\}))", LineType::Fence},
        // Errors that say nothing of how complete a list is.
        {R"(^(Error from server \(NotFound\)|error: the server doesn't have a resource type|-?(ba|z)?sh: ))",
         LineType::Notice},
        {R"(^(Error from server[^:]*|[Ee]rror): .*is forbidden: .*cannot (list|get|watch) )", LineType::Forbidden},
        {R"(^(Error from server[^:]*: error when |([Ww]arning|WARNING): |[IWEF]\d{4} \d\d:\d\d:\d\d|No resources found))",
         LineType::Notice},
        {R"(^(Error from server|error: |Unable to connect to the server|The connection to the server))",
         LineType::Failure},
        {R"(^(([a-z_<][\w./<-]*|["'].*["'])\s*:(\s|$)|-(\s*$|\s+(\S+:(\s|$)|[-{\["'&*#]))))", LineType::Content},
        {R"(^([{}\],]|\[\s*($|[{\["\]])|&\w|!!|\? |\xC2\xA0|(null|~)$))", LineType::Content},
        {R"(^((NAMESPACE|NAME|LAST SEEN)\s+[A-Z]{3}|[a-z0-9]\S*\s+(\S+\s+)?(\d+/\d+|(Not)?Ready\S*)\s+\S+\s+\d))",
         LineType::Table},
        {R"((^|[\s$#>%])(kubectl|oc|k|helm)\s)", LineType::Prose},
        // What is left of a damaged document must not be lost in silence.
        {R"([{}]|":|\b(apiVersion|kind): )", LineType::Content},
    };
    const std::string_view text = visiblePartOf(line);
    const auto* found = std::ranges::find_if(patterns, [&](const auto& each) { return each.first.isIn(text); });
    return found == std::end(patterns) ? LineType::Prose : found->second;
}

std::string_view forbiddenResourceIn(std::string_view line) {
    static const LinePattern resource(R"(([a-z0-9.-]+)(?: "[^"]*")? is forbidden)");
    return resource.groupIn(line);
}

std::size_t leadingEscapesIn(std::string_view line) {
    static const LinePattern escapes(R"(^((?:\x1B\[[0-9;?]*[A-Za-z]\r*)+))");
    return line.starts_with('\x1B') ? escapes.groupIn(line).size() : 0;
}

bool startsLikeDump(std::string_view head) {
    static const LinePattern opening(
        R"re(^(?:\xEF\xBB\xBF)?(?:[\s\[{-]|#.*\n)*(?:"?(?:apiVersion|kind|items|metadata|nodes|pods)"?\s*:|Name:\s))re");
    static const LinePattern logLine(R"(^(\W?\d{4}[-/]\d\d[-/]\d\d|time=|==== START logs))");
    // An audit log is JSON lines with a kind, and may be gigabytes.
    static const LinePattern auditEvent(R"(^\{"kind":"Event","apiVersion":"audit\.k8s\.io/)");
    while (!head.empty()) {
        head.remove_prefix(leadingEscapesIn(head));
        const std::string_view line = head.substr(0, std::min(head.find('\n'), head.size() - 1) + 1);
        const std::string_view text = visiblePartOf(line);
        const LineType type = text.starts_with('#') ? LineType::Prose : typeOfLine(line);
        if (logLine.isIn(text)) {
            return false;
        }
        if (type == LineType::Content) {
            return opening.isIn(head) && !auditEvent.isIn(text);
        }
        if (type == LineType::Table || type == LineType::Forbidden) {
            return true;
        }
        head.remove_prefix(line.size());
    }
    return false;
}

} // namespace schedscope
