#include "cli/Output.h"
#include "cli/Verbs.h"
#include "report/Sheet.h"
#include "workspace/lessons/Outcomes.h"

#include <fmt/format.h>

namespace schedscope::cli {

ExitStatus checkLesson(const Options& options) {
    const Lesson lesson = Lesson::read(readDocumentFile(options.lessonFile));
    if (options.lessonStep > lesson.steps.size()) {
        throw Error(Text::tr("the lesson has only %1 steps", lesson.steps.size()));
    }
    if (!options.saveTo.empty()) {
        lesson.workspaceAt(options.lessonStep - 1).save(options.saveTo);
        return Answered;
    }
    ExitStatus status = Answered;
    for (std::size_t step = 0; step < lesson.steps.size(); ++step) {
        for (const Text& fault : checkStep(lesson, step)) {
            printMessage("error", fault.str());
            status = Failed;
        }
    }
    if (status == Answered) {
        fmt::print("{}: all {} steps hold.\n", Sheet::escaped(lesson.title.in("en")), lesson.steps.size());
    }
    return status;
}

} // namespace schedscope::cli
