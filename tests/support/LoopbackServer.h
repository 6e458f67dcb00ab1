#pragma once

#include "model/Document.h"

#include <QSslConfiguration>
#include <QThread>

#include <map>
#include <mutex>
#include <optional>

class QTcpSocket;

namespace schedscope::testing {

/// An HTTP server on 127.0.0.1 with a thread of its own, which gives fixed answers and keeps what it was sent.
class LoopbackServer {
public:
    struct Answer {
        std::string body;
        /// Zero never answers.
        int status = 200;
    };

    /// The keys are paths, without the slash.
    LoopbackServer(std::initializer_list<std::pair<const std::string, Answer>> answers)
        : LoopbackServer(answers, std::nullopt) {}
    LoopbackServer(std::map<std::string, Answer> answers, const std::optional<QSslConfiguration>& tls);
    LoopbackServer(const LoopbackServer&) = delete;
    LoopbackServer& operator=(const LoopbackServer&) = delete;
    ~LoopbackServer();

    const std::string& url() const { return url_; }
    /// The last JSON that was posted to each path.
    Document received() const;

private:
    void serve(QTcpSocket& socket);

    std::map<std::string, Answer> answers_;
    std::string url_;
    mutable std::mutex mutex_;
    Document received_;
    QThread thread_;
};

} // namespace schedscope::testing
