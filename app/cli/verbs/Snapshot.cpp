#include "cli/Output.h"
#include "cli/Verbs.h"
#include "report/JsonReport.h"
#include "report/TextReport.h"

#include <set>

namespace schedscope::cli {
namespace {

/// Someone who names a namespace may pass the file on in the belief that it holds no other.
Text noteOnOtherNamespaces(const Cluster& cluster, const Symbol& ns) {
    if (ns.empty()) {
        return {};
    }
    std::set<std::string_view> others;
    std::size_t pods = 0;
    for (const KindInfo& info : allKinds()) {
        for (const Object* object : cluster.all(info.kind)) {
            if (info.namespaced && object->ns != ns) {
                others.insert(object->ns.view());
                pods += info.kind == Kind::Pod ? 1 : 0;
            }
        }
    }
    if (others.empty()) {
        return {};
    }
    return Text::tr(
        "The snapshot is not limited to the namespace %1. Of other namespaces (%2) it keeps %3 and all else "
        "that scheduling reads, with names, labels and images. Their pods take room on the nodes, and "
        "count for affinity and preemption, so verdicts would be wrong without them.",
        ns, Text::list(textsOf(others)), podsText(pods));
}

} // namespace

Tally snapshot(Command& command) {
    const Options& options = command.options();
    const std::string& path = options.saveTo;
    const bool isJson = options.format == Options::Format::Json;
    if (!path.empty()) {
        command.workspace().save(path, isJson);
    }
    const Text note = noteOnOtherNamespaces(*command.cluster(), options.settings.ns);
    if (!note.empty() && (isJson || path == "-")) {
        printMessage("note", note.str());
    }
    const auto asText = [&](Sheet& out) {
        if (path.empty()) {
            printInventory(out, *command.cluster());
        } else {
            out.paragraph(Text::tr("Saved to %1", path));
        }
        if (!note.empty()) {
            out.blankLine();
            out.paragraph(note);
        }
    };
    if (path != "-") {
        command.print([&](JsonWriter& json) { writeInventory(json, *command.cluster()); }, asText);
    }
    return {};
}

} // namespace schedscope::cli
