#include "desktop/ReportWriter.h"

#include "common/QtText.h"
#include "report/TextReport.h"

#include <QFileDialog>

namespace schedscope::desktop {

namespace {

/// What is on show, with all that it points into, so that any thread can print it.
struct Report {
    static Report of(const views::Session& session) {
        return {session.cycle.story(), session.cycle.workloadStory(), session.fixes.advice()};
    }

    StoryPtr story;
    views::WorkloadStoryPtr workload;
    views::AdvicePtr advice;

    Text title() const {
        return workload ? titleOf(*workload)
                        : Text::join({story->decision->pod.key(), nameOf(story->decision->outcome)}, ": ");
    }

    std::string print(bool isPage) const {
        if (!story && !workload) {
            return {}; // A live cluster has moved on.
        }
        std::string text;
        const Sheet::Sink sink = [&](std::string_view part) { text += part; };
        const std::unique_ptr<Sheet> sheet = isPage ? htmlSheet(sink, title()) : markdownSheet(sink);
        const Account account = workload ? workload->account() : story->account;
        printAccount(*sheet, isPage ? Text::tr("Cause") : title(), account);
        printChain(*sheet, workload ? workload->cause : story->cause);
        if (advice) {
            printAdvice(*sheet, *advice);
        }
        if (const auto* trace = story && isPage ? dynamic_cast<const Trace*>(story->decision.get()) : nullptr) {
            printEvidence(*sheet, *trace);
        }
        sheet->finish();
        return text;
    }
};

} // namespace

ReportWriter::ReportWriter(views::Session& session, QWidget* window) : QObject(window), session_(session) {
    connect(&session.notifier, &views::Notifier::markdownWanted, this,
            [this] { views::copyText(Report::of(session_).print(false)); });
    connect(&session.notifier, &views::Notifier::webPageWanted, this, [this, window] {
        if (const QString path = QFileDialog::getSaveFileName(window, tr("Export the report"), "report.html");
            !path.isEmpty()) {
            exportTo(path);
        }
    });
}

void ReportWriter::exportTo(const QString& path) {
    session_.saver.write(path, [report = Report::of(session_)] { return report.print(true); });
}

} // namespace schedscope::desktop
