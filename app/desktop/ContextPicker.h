#pragma once

#include "common/Session.h"

#include <QComboBox>

namespace schedscope::desktop {

/// The kubeconfig's contexts. Choosing one connects to it, read-only.
class ContextPicker : public QComboBox {
    Q_OBJECT
public:
    explicit ContextPicker(views::Session& session);

    void showPopup() override;

private:
    void showCurrent();
    /// Those that the open cluster came from, or else kubectl's.
    std::vector<std::string> kubeconfigs() const;

    views::Session& session_;
};

} // namespace schedscope::desktop
