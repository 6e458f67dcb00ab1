#include "cli/LiveVerbs.h"

#include "cli/Output.h"
#include "kube/Waiting.h"
#include "model/Strings.h"
#include "report/JsonLists.h"
#include "workspace/OpenRequest.h"
#include "workspace/scheduling/Binder.h"
#include "workspace/scheduling/SchedulerService.h"

#include <fmt/format.h>

#include <csignal>
#include <thread>

namespace schedscope::cli {

ExitStatus bind(const Options& options) {
    std::string_view target = options.query.target;
    takePrefix(target, "pod/") || takePrefix(target, "pods/");
    const auto slash = target.find('/');
    const SymbolPair pod{slash == std::string_view::npos ? Symbol() : Symbol(target.substr(0, slash)),
                         Symbol(target.substr(slash + 1))};
    // As they happen, so that those before a failure are told too.
    const auto log = [&](const Text& what) { complain("note", what.str()); };
    BindResult result;
    try {
        result = bindPod(options.settings, {pod, {}, options.node, options.isForced, options.isDryRun}, log);
    } catch (const NeedsForce& objection) {
        throw Error(Text::tr("%1 To bind it all the same, add --force.", objection.text()));
    }
    warnOf(result.workspace);
    const auto asJson = [&](JsonWriter& json) {
        json.key("pod").text(result.pod);
        json.key("node").text(result.node.view());
        json.key("dryRun").flag(options.isDryRun);
        writeTexts(json.key("overridden"), result.overridden);
        writeTexts(json.key("writes"), result.writes);
    };
    const auto asText = [&](Sheet& out) {
        std::ranges::for_each(result.overridden, [&](const Text& each) {
            out.paragraph(Text::tr("Forced: %1", each), 0, Sheet::Tone::Caution);
        });
        out.paragraph(options.isDryRun ? Text::tr("%1 would be bound to %2 (dry run).", result.pod, result.node)
                                       : Text::tr("%1 is bound to %2.", result.pod, result.node));
    };
    report(options, result.workspace, asJson, asText);
    return Answered;
}

ExitStatus schedule(const Options& options) {
    // Blocked before any thread starts, so that only the one that waits for them gets them.
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
    std::signal(SIGPIPE, SIG_IGN);

    const auto log = [](const Text& line) {
        const std::string text = fmt::format("{} {}\n", formatTime(currentTime()), Sheet::escaped(line.str()));
        std::fwrite(text.data(), 1, text.size(), stderr);
    };
    SchedulerService service(options.settings, {options.settings.schedulerName, options.mayPreempt, log});
    std::stop_source stop;
    std::thread([signals, stop]() mutable {
        int received = 0;
        sigwait(&signals, &received);
        stop.request_stop();
    }).detach();
    service.run(stop.get_token());
    return Answered;
}

ExitStatus open(const Options& options) {
    const bool wasOpen = sendToWindow({options.settings, options.query.target});
    fmt::print("{}\n", wasOpen ? "Handed to the open window." : "Started the window.");
    return Answered;
}

} // namespace schedscope::cli
