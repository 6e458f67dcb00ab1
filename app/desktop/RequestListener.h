#pragma once

#include "workspace/OpenRequest.h"

#include <QLocalServer>

namespace schedscope::desktop {

/// Takes what `kubectl schedscope open` sends. Of several windows, the first one listens.
class RequestListener : public QLocalServer {
    Q_OBJECT
public:
    /// Throws Error if the socket's folder is not safe.
    RequestListener();

Q_SIGNALS:
    void requested(const QByteArray& line);

private:
    void accept();
};

} // namespace schedscope::desktop
