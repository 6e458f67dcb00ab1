#include "diagnosis/Summary.h"
#include "model/Fields.h"
#include "report/CheckOutput.h"
#include "report/TextReport.h"

namespace schedscope {
namespace {

using Tone = Sheet::Tone;

constexpr std::size_t mostLines = 12;

template <class Item, class Describer>
void printSome(Sheet& out, const std::vector<Item>& items, Tone tone, const Describer& describeOne) {
    std::for_each_n(items.begin(), std::min(items.size(), mostLines),
                    [&](const Item& item) { out.paragraph(describeOne(item), 2, tone, 2); });
    if (items.size() > mostLines) {
        out.paragraph(Text::tr("and %1 more; -o json lists all", items.size() - mostLines), 2, Tone::Faint);
    }
}

/// A change that many objects share is told once.
std::vector<Text> linesOf(std::span<const Change> changes) {
    std::vector<std::pair<Change, std::vector<Text>>> groups;
    std::map<std::tuple<std::string_view, std::string_view, std::string_view>, std::size_t> positions;
    for (const Change& change : changes) {
        const auto [entry, isNew] = positions.try_emplace({change.field, change.before, change.after}, groups.size());
        (isNew ? groups.emplace_back(change, std::vector<Text>()) : groups[entry->second])
            .second.emplace_back(change.object);
    }
    std::vector<Text> lines;
    for (auto& [change, objects] : groups) {
        for (const Text& object : objects.size() > 3 ? std::vector{Text::list(objects, 1)} : objects) {
            change.object = object.str();
            lines.push_back(describe(change));
        }
    }
    return lines;
}

} // namespace

void printEdits(Sheet& out, std::span<const EditRecord> edits) {
    for (const EditRecord& record : edits) {
        out.heading(Text::tr("What if: %1", record.edit));
        printSome(out, linesOf(record.changes), Tone::Faint, std::identity());
        printSome(out, record.consequences, Tone::Caution, std::identity());
    }
}

void printCapacity(Sheet& out, const Pod& pod, const Capacity& capacity) {
    out.heading(Text::join({pod.key(), describeCount(capacity)}, ": "));
    std::vector<Sheet::Row> rows;
    for (const auto& [node, copies] : std::span(capacity.nodes).first(std::min(capacity.nodes.size(), mostLines))) {
        rows.push_back({{node}, {copies, Tone::Plain, true}});
    }
    out.table({}, rows, 2);
    if (capacity.nodes.size() > mostLines) {
        out.paragraph(Text::tr("and %1 more; -o json lists all", capacity.nodes.size() - mostLines), 2, Tone::Faint);
    }
    out.heading(Text::tr("What stops the next"));
    out.paragraph(describeLimit(capacity), 2);
    for (const Doubt& doubt : capacity.doubts) {
        if (!capacity.next || !contains(capacity.next->doubts, doubt)) {
            out.paragraph(Text::tr("? %1.", doubt.cause), 2, Tone::Caution, 2);
        }
    }
}

void printComparison(Sheet& out, const Comparison& comparison, bool listsPods) {
    out.heading(Text::tr("%1; %2 unchanged", describe(comparison), comparison.unchanged));
    printImpact(out, comparison.impact);
    if (!listsPods) {
        return;
    }
    out.blankLine();
    for (const auto& [pod, before, after, cause] : comparison.rows) {
        out.paragraph(Text::tr("%1/%2: %3, was %4", pod.first, pod.second, describe(after), describe(before)), 2,
                      after.fits() ? Tone::Good : Tone::Bad, 2);
        if (!cause.empty()) {
            out.paragraph(cause, 4, Tone::Plain, 2);
        }
    }
}

} // namespace schedscope
