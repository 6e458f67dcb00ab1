#include "snapshot/describe/Values.h"

#include "model/Fields.h"
#include "model/Quantity.h"
#include "model/Selector.h"
#include "model/Strings.h"

#include <re2/re2.h>

namespace schedscope::describe {

Document fieldsOf(std::vector<Document::Member> members) {
    std::erase_if(members, [](const Document::Member& member) { return member.value.isNull(); });
    return members.empty() ? Document() : Document::mapping(std::move(members));
}

Document listOf(std::vector<Document> items) {
    return items.empty() ? Document() : Document::list(std::move(items));
}

Document textOf(std::string_view text) {
    return text.empty() ? Document() : text;
}

Document numberOf(const Section& section) {
    if (section.value().empty()) {
        return {};
    }
    if (const auto number = parseNumber<std::int32_t>(section.value())) {
        return *number;
    }
    throw section.head().isNot(Text::tr("a number"));
}

Document numberBefore(const Section& section, std::string_view word) {
    const std::vector<std::string_view> words = split(section.value(), ' ');
    const auto found = std::ranges::find(words, word);
    if (found == words.begin() || found == words.end()) {
        return {};
    }
    std::string_view before = *std::prev(found);
    takePrefix(before, "(");
    const auto number = parseNumber<std::int32_t>(before);
    return number ? Document(*number) : Document();
}

Document numberOrText(std::string_view text) {
    const auto number = parseNumber<std::int32_t>(text);
    return number ? Document(*number) : textOf(text);
}

bool isSet(const Section& section) {
    return equalsIgnoringCase(section.value(), "true") || section.value() == "Yes";
}

Document quantityIn(const Line& line, std::string_view text) {
    if (!Quantity::parse(text)) {
        throw line.isNot(Text::tr("a quantity"));
    }
    return text;
}

Document resourcesOf(const Section& section) {
    std::vector<Document::Member> resources;
    for (const Section& each : section.fields()) {
        resources.push_back({each.key(), quantityIn(each.head(), each.value())});
    }
    return fieldsOf(std::move(resources));
}

std::optional<Time> timeIn(std::string_view text) {
    // strptime would want the months of the user's locale.
    static const RE2 pattern(R"(, (\d\d) (\w{3}) ([12]\d{3}) (\d\d):(\d\d):(\d\d) ([+-]\d{4}))");
    constexpr std::string_view months = "JanFebMarAprMayJunJulAugSepOctNovDec";
    std::string month;
    unsigned day = 0;
    int year = 0;
    int hour = 0;
    int minute = 0;
    int second = 0;
    int zone = 0;
    if (!RE2::PartialMatch(text, pattern, &day, &month, &year, &hour, &minute, &second, &zone) ||
        !hasPart(months, month)) {
        return std::nullopt;
    }
    const std::chrono::sys_days date(std::chrono::year(year) / static_cast<int>(months.find(month) / 3 + 1) /
                                     std::chrono::day(day));
    return date + std::chrono::seconds((hour - zone / 100) * 3600 + (minute - zone % 100) * 60 + second);
}

Document timestampIn(std::string_view text) {
    const auto time = timeIn(text);
    return time ? Document(formatTime(*time)) : Document();
}

std::optional<std::chrono::seconds> ageIn(std::string_view text) {
    static const RE2 part(R"((\d{1,3})([ydhms]))");
    constexpr std::int64_t secondsIn[] = {31'536'000, 86'400, 3600, 60, 1};
    std::optional<std::chrono::seconds> age;
    re2::StringPiece rest = text.substr(0, 8);
    std::int64_t count = 0;
    for (char unit = 0; RE2::Consume(&rest, part, &count, &unit);) {
        age = age.value_or(std::chrono::seconds()) +
              std::chrono::seconds(count * secondsIn[std::string_view("ydhms").find(unit)]);
    }
    return age;
}

Document labelsOf(const Section& section) {
    std::vector<Document::Member> labels;
    for (const Line& line : section.entries()) {
        // A Service's selector is on one line.
        for (const std::string_view label : split(line.text, ',')) {
            if (const std::size_t equals = label.find('='); equals != std::string_view::npos) {
                labels.push_back({label.substr(0, equals), label.substr(equals + 1)});
            } else if (label != "<none>" && label != "...") {
                throw line.isNot(Text::tr("a label"));
            }
        }
    }
    return fieldsOf(std::move(labels));
}

Document annotationsOf(const Section& section) {
    std::vector<Document::Member> annotations;
    int column = 0;
    for (const Line& line : section.entries()) {
        if (annotations.empty() || line.indent <= column) {
            column = line.indent;
            annotations.push_back({line.key(), line.value()});
        } else if (annotations.back().value.text().empty()) {
            // A long value stands below its key. Nothing that scheduling reads has a second line.
            annotations.back().value = line.text;
        }
    }
    return fieldsOf(std::move(annotations));
}

Document selectorIn(const Line& line, std::string_view text) {
    LabelSelector selector;
    try {
        selector = LabelSelector::parse(text == "<none>" ? "" : text);
    } catch (const Error&) {
        throw line.isNot(Text::tr("a selector"));
    }
    constexpr std::string_view operators[] = {"In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"};
    std::vector<Document::Member> labels;
    std::vector<Document> expressions;
    for (const auto& [key, op, values] : selector.requirements) {
        if (op == Requirement::Operator::In && values.size() == 1 && (labels.empty() || labels.back().key != key)) {
            labels.push_back({key, values.front()});
        } else {
            expressions.push_back(fieldsOf({{"key", key},
                                            {"operator", operators[static_cast<std::size_t>(op)]},
                                            {"values", listOf({values.begin(), values.end()})}}));
        }
    }
    return Document::mapping({})
        .with({"matchLabels"}, fieldsOf(std::move(labels)))
        .with({"matchExpressions"}, listOf(std::move(expressions)));
}

Document selectorOf(const Section& section) {
    return !section || section.head().value() == "<unset>" ? Document() : selectorIn(section.head(), section.value());
}

Document conditionsOf(const Section& section) {
    // Two blanks part the reason, which may be empty, from the message.
    static const RE2 row(R"((\S+) +(True|False|Unknown)(?: +(\w+, .{26}) +(\w+, .{26}))?(?: +(\S+)(?:$|  +))? *(.*))");
    std::vector<Document> conditions;
    const std::vector<Line> lines = section.entries();
    const bool hasHeartbeats = !lines.empty() && hasPart(lines.front().text, "LastHeartbeatTime");
    for (const Line& line : lines) {
        std::string type;
        std::string status;
        std::string probed;
        std::string changed;
        std::string reason;
        std::string message;
        if (RE2::FullMatch(line.text, row, &type, &status, &probed, &changed, &reason, &message)) {
            conditions.push_back(fieldsOf({{"type", type},
                                           {"status", status},
                                           {hasHeartbeats ? "lastHeartbeatTime" : "lastProbeTime", timestampIn(probed)},
                                           {"lastTransitionTime", timestampIn(changed)},
                                           {"reason", textOf(reason)},
                                           {"message", textOf(message)}}));
        }
    }
    return listOf(std::move(conditions));
}

} // namespace schedscope::describe
