#include "workspace/lessons/LessonDraft.h"

#include "workspace/lessons/Lesson.h"

namespace schedscope {

namespace {

/// It shows the first pod that waits.
Document stepAt(const std::string& text, const Cluster& cluster) {
    const std::vector<const Pod*> waiting = cluster.waitingPods();
    return Document::mapping({{"text", text}, {"view", "map"}})
        .with({"pod"}, waiting.empty() ? Document() : Document(waiting.front()->key()));
}

} // namespace

Document draftLesson(const std::string& title, const Dump& source, const Workspace& workspace) {
    if (!source.stored.empty()) {
        throw Error(Text::tr("A lesson is made of manifests and edits, and this is a dump. Start from File > New."));
    }
    std::vector<Document> manifests;
    std::ranges::transform(source.typed, std::back_inserter(manifests), &Manifest::document);
    std::vector<Document> steps;
    if (!manifests.empty() || workspace.edits.empty()) {
        steps.push_back(stepAt(title, *workspace.unedited));
    }
    for (const EditRecord& record : workspace.edits) {
        steps.push_back(stepAt('`' + record.edit + '`', *record.after).with({"edits"}, Document::list({record.line})));
    }
    steps.front() = steps.front().with({"configuration"}, workspace.configuration);
    const std::string gates = gatesText(gatesOf(workspace.cluster->release()));
    return Document::mapping({{"apiVersion", Lesson::formatVersion},
                              {"kind", "Lesson"},
                              {"title", title},
                              {"kubeVersion", workspace.cluster->release().version.str()},
                              {"cluster", Document::list(manifests)},
                              {"steps", Document::list(steps)}})
        .with({"featureGates"}, gates.empty() ? Document() : Document(gates));
}

} // namespace schedscope
