#include "workspace/Source.h"

#include "history/Sources.h"
#include "redaction/Redactor.h"
#include "workspace/LiveSource.h"
#include "workspace/PluginAnnotations.h"

namespace schedscope {

Source Source::read(Settings& settings, const Progress& progress) {
    std::variant<Dump, history::Recording> found;
    if (settings.files.empty()) {
        const auto client = connectTo(settings, ApiClient::Access::ReadOnly);
        found = Listing::take(*client, everyKind(), settings.ns, progress).dump;
    } else {
        found = history::readSources(settings.files, progress);
    }
    if (settings.redacts) {
        startRedacting(settings, [&](redaction::Redactor& redactor) {
            std::visit([&](auto& each) { each = redactor.redact(each); }, found);
        });
    }
    if (auto* recording = std::get_if<history::Recording>(&found)) {
        return {{}, std::make_shared<const history::Recording>(std::move(*recording))};
    }
    if (!settings.moment.empty()) {
        throw Error(Text::tr("--at needs one recording, which `record` makes"));
    }
    return {std::get<Dump>(std::move(found))};
}

Dump Source::takeDump(const Settings& settings) {
    return recording ? recording->at(recording->momentCalled(settings.moment)) : std::move(dump);
}

void startRedacting(Settings& settings, const std::function<void(redaction::Redactor&)>& redactSource) {
    if (!settings.redactor) {
        settings.redactor = std::make_shared<redaction::Redactor>(settings.redactionKey,
                                                                  annotationsReadBy(*Workspace::of({}, {}).scheduler));
    }
    redaction::Redactor& redactor = *settings.redactor;
    redactSource(redactor);
    settings.ns = redactor.name(settings.ns);
    settings.schedulerName = redactor.name(settings.schedulerName);
    std::ranges::for_each(settings.edits, [&](std::string& line) { line = redactor.edit(line); });
}

} // namespace schedscope
