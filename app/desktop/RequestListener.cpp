#include "desktop/RequestListener.h"

#include <QFile>
#include <QLocalSocket>

namespace schedscope::desktop {

RequestListener::RequestListener() {
    const QString path = QFile::decodeName(windowSocketPath().c_str());
    QLocalSocket probe;
    probe.connectToServer(path);
    if (probe.waitForConnected(100)) {
        return;
    }
    removeServer(path); // Left by a window that crashed.
    setSocketOptions(UserAccessOption);
    listen(path);
    connect(this, &QLocalServer::newConnection, this, &RequestListener::accept);
}

void RequestListener::accept() {
    QLocalSocket* socket = nextPendingConnection();
    connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
    connect(socket, &QLocalSocket::readyRead, this, [this, socket] {
        if (socket->canReadLine()) {
            Q_EMIT requested(socket->readLine());
        }
    });
}

} // namespace schedscope::desktop
