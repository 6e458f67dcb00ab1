#include "support/LoopbackServer.h"

#include "snapshot/JsonParser.h"

#include <QRegularExpression>
#include <QSslServer>
#include <QTcpSocket>

#include <fmt/format.h>

namespace schedscope::testing {

LoopbackServer::LoopbackServer(std::map<std::string, Answer> answers, const std::optional<QSslConfiguration>& tls)
    : answers_(std::move(answers)) {
    QTcpServer* server = nullptr;
    if (tls) {
        auto* secure = new QSslServer;
        secure->setSslConfiguration(*tls);
        server = secure;
    } else {
        server = new QTcpServer;
    }
    server->listen(QHostAddress::LocalHost);
    url_ = fmt::format("{}://127.0.0.1:{}", tls ? "https" : "http", server->serverPort());
    QObject::connect(server, &QTcpServer::pendingConnectionAvailable, server, [this, server] {
        QTcpSocket* socket = server->nextPendingConnection();
        QObject::connect(socket, &QIODevice::readyRead, socket, [this, socket] { serve(*socket); });
        serve(*socket);
    });
    QObject::connect(&thread_, &QThread::finished, server, &QObject::deleteLater);
    server->moveToThread(&thread_);
    thread_.start();
}

LoopbackServer::~LoopbackServer() {
    thread_.quit();
    thread_.wait();
}

Document LoopbackServer::received() const {
    const std::scoped_lock lock(mutex_);
    return received_;
}

void LoopbackServer::serve(QTcpSocket& socket) {
    const QRegularExpression pattern(R"(^(?|POST /(\S*) .*?Content-Length: (\d+)|GET /(\S*) ).*?\r\n\r\n)",
                                     QRegularExpression::DotMatchesEverythingOption);
    const auto head = pattern.match(QString::fromLatin1(socket.peek(socket.bytesAvailable())));
    if (!head.hasMatch() || socket.bytesAvailable() < head.capturedLength() + head.captured(2).toInt()) {
        return;
    }
    const std::string path = head.captured(1).toStdString();
    if (const QByteArray posted = socket.readAll().mid(head.capturedLength()); !posted.isEmpty()) {
        const std::scoped_lock lock(mutex_);
        received_ = received_.with({path}, parseJson(posted.toStdString()));
    }
    const auto& [body, status] = answers_.contains(path) ? answers_.at(path) : Answer{"", 404};
    if (status != 0) {
        socket.write(fmt::format("HTTP/1.1 {} -\r\nContent-Length: {}\r\n\r\n{}", status, body.size(), body).c_str());
        socket.disconnectFromHost();
    }
}

} // namespace schedscope::testing
