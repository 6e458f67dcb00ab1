#include "model/Strings.h"
#include "report/TextReport.h"
#include "whatif/ShellWords.h"

namespace schedscope {

namespace {

using Tone = Sheet::Tone;

void printFix(Sheet& out, const Fix& fix, std::size_t number) {
    out.blankLine();
    out.paragraph(Text::tr("%1. %2", number, fix.title), 0, Tone::Strong, 3);
    out.paragraph(describeProof(fix), 3, fix.places == fix.of && fix.evicts.empty() ? Tone::Good : Tone::Caution);
    if (!fix.sideEffects.empty()) {
        out.paragraph(Text::join(fix.sideEffects, " "), 3, fix.isDangerous ? Tone::Bad : Tone::Plain);
    }
    if (fix.commands.empty()) {
        std::vector<std::string> flags;
        std::ranges::for_each(fix.edits, [&](const std::string& edit) { flags.insert(flags.end(), {"--edit", edit}); });
        out.paragraph(Text::tr("kubectl cannot do it. To see it as a what-if, add:"), 3, Tone::Faint);
        out.code(std::array{joinShellWords(flags)}, 3);
    } else {
        out.code(fix.commands, 3);
    }
    if (!fix.managedBy.empty()) {
        out.paragraph(fix.fragment.empty()
                          ? Text::tr("It is managed by the %1: change its source too.", fix.managedBy)
                          : Text::tr("It is managed by the %1: put this in its source too.", fix.managedBy),
                      3, Tone::Caution);
    }
    if (const std::vector<std::string_view> lines = split(fix.fragment, '\n'); !lines.empty()) {
        out.code(std::vector<std::string>(lines.begin(), lines.end()), 5);
    }
}

} // namespace

void printAccount(Sheet& out, const Text& title, const Account& account) {
    out.heading(title);
    out.paragraph(account.summary());
    if (const auto details = account.details(); !details.empty()) {
        out.paragraph(Text::join(details, " "), 0, Tone::Faint);
    }
}

void printChain(Sheet& out, const Cause& cause) {
    if (cause.chain.size() < 2) {
        return;
    }
    out.heading(Text::tr("How it comes about"));
    for (const auto& [object, fact] : cause.chain) {
        out.paragraph(Text::join({object, fact}, ": "), 2, Tone::Plain, 2);
    }
}

void printRootCauses(Sheet& out, std::span<const RootCause> roots) {
    constexpr std::size_t mostPerRoot = 6;
    constexpr std::size_t mostThatPass = 10;
    std::vector<Sheet::Row> rows;
    constexpr std::size_t mostRows = 100;
    std::size_t passing = 0;
    std::size_t untold = 0;
    for (const auto& [stories, advice] : roots) {
        passing += stories.front()->passesByItself() ? stories.size() : 0;
        if (stories.front()->passesByItself() && passing > mostThatPass) {
            continue;
        }
        if (rows.size() >= mostRows) {
            untold += stories.size();
            continue;
        }
        const std::size_t shown = stories.size() > mostPerRoot ? mostPerRoot - 1 : stories.size();
        for (const WorkloadStory* story : std::span(stories).first(shown)) {
            const bool isFirst = story == stories.front();
            const Text cause = isFirst ? story->cause.headline.withoutFullStop() : Text::tr("(the same cause)");
            rows.push_back(
                {{story->workload.owner.shortReference()},
                 {Text::join({story->workload.ready, story->workload.desired}, "/"),
                  story->isStuck ? Tone::Bad : Tone::Caution},
                 {story->age ? formatAge(*story->age) : "-"},
                 {Text::join({cause, story->doubts.empty() ? "" : "(?)"}, " "), isFirst ? Tone::Plain : Tone::Faint},
                 {isFirst ? describeFirstFix(advice) : Text(), Tone::Good}});
        }
        if (shown < stories.size()) {
            rows.push_back({{Text::tr("and %1 more", stories.size() - shown)},
                            {},
                            {},
                            {Text::tr("(the same cause)"), Tone::Faint},
                            {}});
        }
    }
    out.blankLine();
    out.table(
        headerRow({Text::tr("WORKLOAD"), Text::tr("READY"), Text::tr("FOR"), Text::tr("CAUSE"), Text::tr("FIRST FIX")}),
        rows, 0);
    if (untold > 0) {
        out.paragraph(Text::tr("And %1 more workloads. Narrow it with -n or -l; -o json has all.", untold), 0,
                      Tone::Faint);
    }
    if (passing > mostThatPass) {
        out.paragraph(Text::tr("In all, %1 workloads fit or would preempt. -o wide lists their pods.", passing), 0,
                      Tone::Faint);
    }
}

void printAdvice(Sheet& out, const Advice& advice) {
    std::size_t number = 0;
    for (const auto& [title, commands] : advice.untried) {
        out.blankLine();
        out.paragraph(Text::tr("%1. %2", ++number, title), 0, Tone::Strong, 3);
        out.paragraph(Text::tr("Untried: this cannot be played on a copy."), 3, Tone::Caution);
        if (!commands.empty()) {
            out.code(commands, 3);
        }
    }
    std::ranges::for_each(advice.fixes, [&](const Fix& fix) { printFix(out, fix, ++number); });
    if (!advice.note.empty()) {
        out.heading(advice.note);
    }
    for (const Doubt& doubt : advice.doubts) {
        out.paragraph(Text::tr("%1.", doubt.cause), 0, Tone::Caution);
    }
    // They are no help beside a fix that does the whole job.
    const bool isSolved =
        !advice.untried.empty() || (!advice.fixes.empty() && advice.fixes.front().places == advice.fixes.front().of);
    if (!advice.lastResorts.empty() && !isSolved) {
        out.heading(Text::tr("Last resorts"));
        std::ranges::for_each(advice.lastResorts, [&](const Fix& fix) { printFix(out, fix, ++number); });
    }
}

} // namespace schedscope
