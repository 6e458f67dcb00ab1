#pragma once

#include "session/Notifier.h"
#include "session/SceneLoader.h"
#include "session/SourceOpener.h"

#include <QComboBox>

namespace schedscope::desktop {

/// The kubeconfig's contexts. Choosing one connects to it, read-only.
class ContextPicker : public QComboBox {
    Q_OBJECT
public:
    ContextPicker(views::SceneLoader& scenes, views::SourceOpener& opener, views::Notifier& notifier);

    void showPopup() override;

private:
    void showCurrent();
    /// The kubeconfigs that the open cluster came from, or else kubectl's.
    std::vector<std::string> kubeconfigs() const;

    views::SceneLoader& scenes_;
    views::SourceOpener& opener_;
    views::Notifier& notifier_;
};

} // namespace schedscope::desktop
