#include "report/HistoryReport.h"

#include "admission/Owners.h"
#include "report/JsonLists.h"
#include "report/JsonReport.h"

namespace schedscope {
namespace {

using history::Span;

constexpr std::size_t mostHistoryRows = 10;

Document timeOrNull(std::optional<Time> time) {
    return time ? Document(formatTime(*time)) : Document();
}

std::chrono::seconds lengthOf(const Span& span, Time now) {
    const Time until = span.until.value_or(now);
    return std::max(until - span.from.value_or(until), std::chrono::seconds(0));
}

Text storyOf(const Span& span, Time now) {
    const std::string length = formatAge(lengthOf(span, now));
    const Text state = span.isWait()
                           ? (span.until ? Text::tr("Waited %1.", length) : Text::tr("Has waited %1.", length))
                       : !span.from ? Text::tr("On %1.", span.node)
                                    : Text::tr("On %1 for %2.", span.node, length);
    return Text::join({state, span.cause && span.cause->code != CauseCode::Fits ? span.cause->headline : Text(),
                       span.endedBy ? span.endedBy->fact : Text()},
                      " ");
}

Symbol nodeAfter(const history::Transition& transition) {
    return transition.after ? static_cast<const Pod&>(*transition.after).nodeName : Symbol();
}

/// Replicas that waited for one cause share the row of the first.
std::vector<Sheet::Row> rowsByWorkload(std::span<const Span* const> waits, Time now) {
    const auto groupOf = [](const Span& span) {
        return std::pair(span.workload.empty() ? keyOf(span.pod) : span.workload, span.cause->code);
    };
    std::map<std::pair<std::string, CauseCode>, std::set<SymbolPair>> pods;
    std::ranges::for_each(waits, [&](const Span* span) { pods[groupOf(*span)].insert(span->pod); });
    std::vector<Sheet::Row> rows;
    for (const Span* span : waits) {
        if (const auto group = pods.extract(groupOf(*span))) {
            rows.push_back({{group.key().first}, {podsText(group.mapped().size())}, {storyOf(*span, now)}});
        }
    }
    return rows;
}

void printFirstRows(Sheet& out, const Text& title, std::vector<Sheet::Row> rows) {
    if (const std::size_t count = rows.size(); count > 0) {
        rows.resize(std::min(count, mostHistoryRows));
        out.heading(title);
        out.table({}, rows, 2);
        if (count > mostHistoryRows) {
            out.paragraph(Text::tr("and %1 more; -o json lists all", count - mostHistoryRows), 2, Sheet::Tone::Faint);
        }
    }
}

} // namespace

void writeChronicle(JsonWriter& json, const history::Chronicle& chronicle, std::span<const history::Gap> gaps) {
    writeObjects(json.key("spans"), chronicle.spans, [&](const Span& span) {
        json.key("pod").text(keyOf(span.pod));
        json.key("from").document(timeOrNull(span.from));
        json.key("until").document(timeOrNull(span.until));
        json.key("state").text(span.isWait() ? "Waiting" : "Bound");
        json.key("node").document(nameOrNull(span.node));
        span.cause ? writeCause(json, *span.cause) : json.key("cause").document({});
        json.key("endedBy").document(
            span.endedBy ? Document::mapping({{"object", span.endedBy->object}, {"fact", span.endedBy->fact.str()}})
                         : Document());
    });
    writeObjects(json.key("gaps"), gaps, [&](const history::Gap& gap) {
        json.key("from").text(formatTime(gap.from));
        json.key("until").text(formatTime(gap.until));
        json.key("reason").text(gap.reason.str());
    });
    json.key("bindings")
        .document(Document::mapping(
            {{"count", chronicle.bindings}, {"feasible", chronicle.feasible}, {"best", chronicle.best}}));
}

void printLives(Sheet& out, const history::Chronicle& chronicle, Time now) {
    std::map<SymbolPair, std::vector<Sheet::Row>> lives;
    for (const Span& span : chronicle.spans) {
        const Text when = span.from    ? Text(formatTime(*span.from))
                          : span.until ? Text::tr("until %1", formatTime(*span.until))
                                       : Text();
        lives[span.pod].push_back({{when, Sheet::Tone::Faint}, {storyOf(span, now)}});
    }
    for (const auto& [pod, rows] : lives) {
        out.heading(keyOf(pod));
        out.table({}, rows, 2);
    }
}

void printWaits(Sheet& out, const history::Chronicle& chronicle, Time now) {
    std::vector<const Span*> waits;
    std::vector<Sheet::Row> preempted;
    std::map<CauseCode, std::chrono::seconds> lost;
    for (const Span& span : chronicle.spans) {
        if (span.isWait() && (lengthOf(span, now).count() > 1 || !span.until)) {
            waits.push_back(&span);
            lost[span.cause->code] += lengthOf(span, now);
        } else if (span.wasPreempted) {
            preempted.push_back({{keyOf(span.pod)}, {formatTime(span.until.value_or(now))}, {storyOf(span, now)}});
        }
    }
    if (waits.empty() && preempted.empty()) {
        out.heading(Text::tr("No wait and no preemption is on record."));
    }
    std::ranges::stable_sort(waits, std::greater(), [&](const Span* span) { return lengthOf(*span, now); });
    printFirstRows(out, Text::tr("The longest waits"), rowsByWorkload(waits, now));
    std::vector<Sheet::Row> rows;
    std::vector<std::pair<CauseCode, std::chrono::seconds>> sums(lost.begin(), lost.end());
    std::ranges::stable_sort(sums, std::greater(), [](const auto& each) { return each.second; });
    std::ranges::for_each(sums, [&](const auto& each) {
        rows.push_back({{nameOf(each.first)}, {formatAge(each.second), Sheet::Tone::Plain, true}});
    });
    printFirstRows(out, Text::tr("Time lost, over all pods"), std::move(rows));
    printFirstRows(out, Text::tr("Preempted"), std::move(preempted));
}

void printReliability(Sheet& out, const history::Chronicle& chronicle, std::span<const history::Gap> gaps) {
    std::vector<Sheet::Row> rows;
    std::ranges::for_each(gaps, [&](const history::Gap& gap) {
        rows.push_back({{formatTime(gap.from)}, {formatAge(gap.until - gap.from)}, {gap.reason}});
    });
    printFirstRows(out, Text::tr("Gaps in the recording"), std::move(rows));
    if (chronicle.bindings > 0) {
        out.blankLine();
        out.paragraph(Text::tr("Of %1 real bindings, %2 were feasible by the model, and %3 among its best.",
                               chronicle.bindings, chronicle.feasible, chronicle.best));
    }
}

void writeEndOfWait(JsonWriter& json, const history::Transition& ending) {
    json.key("waitEnded")
        .document(Document::mapping({{"at", formatTime(ending.at)}, {"node", nameOrNull(nodeAfter(ending))}}));
}

void printEndOfWait(Sheet& out, const history::Transition& ending) {
    const Symbol node = nodeAfter(ending);
    out.paragraph(node.empty()
                      ? Text::tr("This is just before %1, when it ended without a node.", formatTime(ending.at))
                      : Text::tr("This is just before %1, when it was bound to %2.", formatTime(ending.at), node));
}

void writeDrift(JsonWriter& json, std::span<const history::Drift> drift) {
    writeObjects(json.key("objects"), drift, [&](const history::Drift& each) {
        json.key("object").text(each.object);
        json.key("change").text(each.how);
        writeTexts(json.key("fields"), each.fields);
    });
}

void printDrift(Sheet& out, std::span<const history::Drift> drift) {
    std::vector<Sheet::Row> rows;
    std::ranges::for_each(drift, [&](const history::Drift& each) {
        rows.push_back({{each.object}, {each.how}, {Text::list(textsOf(each.fields))}});
    });
    printFirstRows(out, Text::tr("What changed"), std::move(rows));
}

} // namespace schedscope
