#pragma once

#include "model/Cluster.h"

#include <QObject>

namespace schedscope::views {

/// What any part may tell the window or ask of it, without knowing which widget answers.
class Notifier : public QObject {
    Q_OBJECT

Q_SIGNALS:
    void failed(const QString& message);
    /// What failed last is no longer of interest.
    void recovered();
    void saved(const QString& path);
    /// Asks for an object's YAML.
    void objectWanted(schedscope::Kind kind, const schedscope::SymbolPair& name);
    /// Asks for the what-if bar, with the start of an edit in it.
    void editStarted(const QString& line);
    /// Asks for the selected pod or workload to be explained, if the view in sight does not.
    void explanationWanted();
    /// These two ask for a report on the selected pod or workload.
    void markdownWanted();
    void webPageWanted();
    /// Asks for a tab, by its name in Workbench.
    void viewWanted(const QString& name);
};

} // namespace schedscope::views
