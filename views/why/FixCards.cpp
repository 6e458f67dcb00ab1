#include "why/FixCards.h"

#include "common/QtText.h"
#include "session/Session.h"
#include "whatif/ShellWords.h"

namespace schedscope::views {

namespace {

constexpr std::size_t mostUnfolded = 2;

void addCopyButton(TextPanel& panel, const std::vector<std::string>& commands) {
    if (!commands.empty()) {
        panel.button(Text::tr("Copy"), [script = Text::join(textsOf(commands), "\n")] { copyText(script); });
    }
}

/// What kubectl cannot do is copied as flags for the command line.
void addButtons(TextPanel& panel, Session& session, const Fix& fix, bool isPrimary) {
    std::vector<std::string> flags;
    std::ranges::for_each(fix.edits, [&](const std::string& edit) { flags.insert(flags.end(), {"--edit", edit}); });
    panel.button(
        Text::tr("Try"), [&session, edits = fix.edits] { tryEdits(session, edits); }, isPrimary);
    addCopyButton(panel, fix.commands.empty() ? std::vector{joinShellWords(flags)} : fix.commands);
}

void addCommands(TextPanel& panel, const std::vector<std::string>& commands) {
    constexpr std::size_t mostLines = 4;
    for (const std::string& command : std::span(commands).first(std::min(mostLines, commands.size()))) {
        panel.line(0, 2).add(command, Type::Code);
    }
    if (commands.size() > mostLines) {
        panel.line().faint(Text::tr("and %1 more", commands.size() - mostLines), Type::Small);
    }
}

void addCard(TextPanel& panel, const std::function<void()>& addText, const std::function<void()>& addActions) {
    panel.card(1, {0, 0}, [&](int, int column) {
        panel.line();
        if (column == 1) {
            panel.unbroken(Qt::AlignRight);
        }
        column == 0 ? addText() : addActions();
    });
}

void addUntried(TextPanel& panel, const UntriedRemedy& remedy) {
    const auto addText = [&] {
        panel.add(remedy.title, Type::Strong).badge(Text::tr("untried"), Tone::Faint);
        addCommands(panel, remedy.commands);
    };
    addCard(panel, addText, [&] { addCopyButton(panel, remedy.commands); });
}

void addFix(TextPanel& panel, Session& session, const Fix& fix, bool isPrimary) {
    const auto addText = [&] {
        panel.add(fix.title, Type::Strong)
            .badge(fix.places < fix.of ? Text::tr("places %1 of %2", fix.places, fix.of)
                   : fix.of > 1        ? Text::tr("places all %1", fix.of)
                                       : Text::tr("places it"),
                   fix.places < fix.of ? Tone::Caution : Tone::Good);
        const Text costs = Text::join(
            {fix.evicts.empty() ? Text() : Text::tr("Evicts %1.", Text::list(textsOf(fix.evicts), fix.evicts.size())),
             fix.restarts == 0 ? Text() : Text::tr("Restarts %1.", podsText(fix.restarts)),
             Text::join(fix.sideEffects, " "),
             fix.managedBy.empty() ? Text()
                                   : Text::tr("It is managed by the %1: change its source too.", fix.managedBy)},
            " ");
        if (!costs.empty()) {
            panel.line(0, 2).add(costs, Type::Small, fix.isDangerous ? Tone::Bad : Tone::Faint);
        }
        addCommands(panel, fix.commands);
    };
    addCard(panel, addText, [&] { addButtons(panel, session, fix, isPrimary); });
}

} // namespace

void addAdvice(TextPanel& panel, Session& session, const Advice& advice) {
    panel.heading(!advice.note.empty()   ? advice.note
                  : advice.fixes.empty() ? Text::tr("What to do")
                                         : Text::tr("Fixes, each tried on a copy"));
    for (const Doubt& doubt : advice.doubts) {
        panel.line().faint(Text::tr("%1.", doubt.cause));
    }
    std::ranges::for_each(advice.untried, [&](const UntriedRemedy& remedy) { addUntried(panel, remedy); });
    for (std::size_t index = 0; index < advice.fixes.size(); ++index) {
        if (index == mostUnfolded && !panel.fold("fixes", Text::tr("Other fixes (%1)", advice.fixes.size() - index))) {
            break;
        }
        addFix(panel, session, advice.fixes[index], index == 0);
    }
    if (!advice.lastResorts.empty() &&
        panel.fold("last resorts", Text::tr("Last resorts (%1)", advice.lastResorts.size()),
                   advice.fixes.empty() && advice.untried.empty())) {
        std::ranges::for_each(advice.lastResorts, [&](const Fix& fix) { addFix(panel, session, fix, false); });
    }
}

void addFirstFixButtons(TextPanel& panel, Session& session, const Advice& advice) {
    if (!advice.untried.empty()) {
        addCopyButton(panel, advice.untried.front().commands);
    } else if (!advice.fixes.empty()) {
        addButtons(panel, session, advice.fixes.front(), false);
    }
}

void tryEdits(Session& session, const std::vector<std::string>& edits) {
    session.editor.addEdits(edits);
    Q_EMIT session.notifier.viewWanted("changes");
}

} // namespace schedscope::views
