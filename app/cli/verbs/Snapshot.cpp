#include "cli/Verbs.h"
#include "report/JsonReport.h"
#include "report/TextReport.h"

namespace schedscope::cli {

Tally snapshot(Command& command) {
    const std::string& path = command.options().saveTo;
    if (!path.empty()) {
        command.workspace().save(path);
    }
    const auto asText = [&](Sheet& out) {
        if (path.empty()) {
            printInventory(out, *command.cluster());
        } else {
            out.paragraph(Text::tr("Saved to %1", path));
        }
    };
    command.print([&](JsonWriter& json) { writeInventory(json, *command.cluster()); }, asText);
    return {};
}

} // namespace schedscope::cli
