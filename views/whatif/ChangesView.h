#pragma once

#include "common/Page.h"

namespace schedscope::views {

/// Before and after: the workloads and pods that fare otherwise than in the source as it was opened, and what each edit
/// did.
class ChangesView : public Page {
    Q_OBJECT
public:
    explicit ChangesView(Session& session);

private:
    void present() override;
    void addTotals(const Comparison& comparison);
    void addPod(const Comparison::Row& row);
    void addEdit(const EditRecord& record);

    TextPanel* panel_;
};

} // namespace schedscope::views
