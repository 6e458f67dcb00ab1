#pragma once

#include "session/Session.h"

class QWidget;

namespace schedscope::desktop {

/// Gives the selected pod's or workload's report as the command line words it: as Markdown, or as a web page.
class ReportWriter : public QObject {
    Q_OBJECT

public:
    ReportWriter(views::Session& session, QWidget* window);

    void exportTo(const QString& path);

private:
    views::Session& session_;
};

} // namespace schedscope::desktop
