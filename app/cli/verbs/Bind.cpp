#include "cli/Output.h"
#include "cli/Verbs.h"
#include "model/Strings.h"
#include "report/JsonLists.h"
#include "workspace/scheduling/Binder.h"

namespace schedscope::cli {

namespace {

/// From POD, pod/POD or NAMESPACE/POD. The namespace is empty unless it is given.
SymbolPair parsePodName(std::string_view target) {
    takePrefix(target, "pod/") || takePrefix(target, "pods/");
    const auto slash = target.find('/');
    if (slash == std::string_view::npos) {
        return {Symbol(), Symbol(target)};
    }
    return {Symbol(target.substr(0, slash)), Symbol(target.substr(slash + 1))};
}

} // namespace

ExitStatus bind(const Options& options) {
    const BindRequest request{.pod = parsePodName(options.query.target),
                              .node = options.node,
                              .isForced = options.isForced,
                              .isDryRun = options.isDryRun};
    // Writes are printed as they happen, so that those before a failure are told too.
    const auto log = [&](const Text& what) { printMessage("note", what.str()); };
    BindResult result;
    try {
        result = bindPod(options.settings, request, log);
    } catch (const NeedsForce& objection) {
        throw Error(Text::tr("%1 To bind it all the same, add --force.", objection.text()));
    }
    printWarnings(result.workspace);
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
    if (options.format == Options::Format::Name) {
        printPodName(request.pod.second);
    }
    return Answered;
}

} // namespace schedscope::cli
