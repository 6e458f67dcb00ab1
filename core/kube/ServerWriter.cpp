#include "kube/ServerWriter.h"

#include "kube/Lease.h"
#include "model/Strings.h"

#include <absl/time/clock.h>
#include <fmt/format.h>

namespace schedscope {
namespace {

constexpr int mostConflicts = 5;
constexpr std::size_t longestNote = 1024;

double rateIn(const Document& connection) {
    const Document& qps = connection["qps"];
    const double given = qps.type() == Document::Type::Real ? qps.real() : static_cast<double>(qps.integer());
    return given == 0 ? 50 : given;
}

std::int64_t burstIn(const Document& connection) {
    return connection["burst"].integer() == 0 ? 100 : connection["burst"].integer();
}

Document condition(const char* type, const char* status, const char* reason, const std::string& message, Time since) {
    return Document::list({Document::mapping({{"type", type},
                                              {"status", status},
                                              {"reason", reason},
                                              {"message", message},
                                              {"lastTransitionTime", formatTime(since)}})});
}

/// In the version in which it was listed.
std::string pathOfObject(const Object& object) {
    return pathOf(object.kind, object.ns, object.name, object.document["apiVersion"].text());
}

Document deleteOptionsFor(std::string_view uid) {
    return Document::mapping({{"apiVersion", "v1"}, {"kind", "DeleteOptions"}}).with({"preconditions", "uid"}, uid);
}

std::string cutToFit(std::string note) {
    constexpr std::string_view ellipsis = " ...";
    if (note.size() <= longestNote) {
        return note;
    }
    std::size_t end = longestNote - ellipsis.size();
    while ((static_cast<unsigned char>(note[end]) & 0xC0U) == 0x80U) {
        --end; // Not inside a character.
    }
    return note.substr(0, end).append(ellipsis);
}

} // namespace

bool SchedulingFailure::isShownBy(const Pod& pod) const {
    const SchedulingRefusal* last = pod.lastRefusal.get();
    return last != nullptr && last->reason == reason() && last->message == message &&
           nomination == pod.nominatedNodeName;
}

WriteChannel::WriteChannel(ApiClient& client, const Document& connection, std::function<void(const Text&)> log)
    : client(client), log(std::move(log)), rate(rateIn(connection), burstIn(connection)),
      eventRate(rateIn(connection), burstIn(connection)) {}

std::uint64_t resourceVersionOf(const Document& object) {
    return parseNumber<std::uint64_t>(object["metadata"]["resourceVersion"].text()).value_or(0);
}

void ServerWriter::checkMayWrite() {
    if (!channel_.mayWrite()) {
        throw Error(Text::tr("this scheduler no longer holds its Lease"));
    }
}

void ServerWriter::awaitTurn() {
    if (!hasTurn_) {
        channel_.rate.wait(priority_, channel_.stop);
        hasTurn_ = true;
    }
}

void ServerWriter::useTurn() {
    awaitTurn();
    hasTurn_ = false;
}

Document ServerWriter::write(const std::string& method, const std::string& path, const Document& body,
                             const Text& what) {
    useTurn();
    return send(method, path, body, what);
}

Document ServerWriter::send(const std::string& method, const std::string& path, const Document& body,
                            const Text& what) {
    checkMayWrite();
    const Document answer = channel_.client.write(method, path + (channel_.isDryRun ? "?dryRun=All" : ""), body);
    channel_.log(channel_.isDryRun ? Text::tr("%1 (dry run)", what) : what);
    return answer;
}

Document ServerWriter::fetch(const Object& object) {
    useTurn();
    return channel_.client.get(pathOfObject(object), channel_.stop);
}

void ServerWriter::update(const ObjectChange& change) {
    const Object& object = *change.object;
    const Text name = Text::join({infoOf(object.kind).name, object.key()}, " ");
    std::string uid(object.uid());
    if (change.isNew) {
        const Document created = write("POST", pathOf(object.kind, object.ns),
                                       object.document.with({"metadata", "uid"}, {}), Text::tr("Created %1", name));
        uid = created["metadata"]["uid"].text();
        if (channel_.isDryRun) {
            return;
        }
    }
    for (int conflicts = 0;; ++conflicts) {
        // What is held in memory is pruned, so only a fresh copy may be written back.
        const Document current = fetch(object);
        if (current["metadata"]["uid"].text() != uid) {
            throw Error(Text::tr("%1 was deleted and created again", name));
        }
        try {
            written_[&object] = resourceVersionOf(replace(pathOfObject(object), current, change.apply(current), name));
            return;
        } catch (const ApiError& error) {
            if (error.status != http::conflict || conflicts == mostConflicts) {
                throw;
            }
        }
    }
}

Document ServerWriter::replace(const std::string& path, Document current, const Document& wanted, const Text& name) {
    if (wanted.isNull()) {
        const Document options = deleteOptionsFor(current["metadata"]["uid"].text());
        write("PUT", path, current.with({"metadata", "finalizers"}, {}), Text::tr("Updated %1", name));
        return write("DELETE", path, options, Text::tr("Deleted %1", name));
    }
    const bool changesStatus = wanted["status"] != current["status"];
    if (wanted.with({"status"}, {}) != current.with({"status"}, {})) {
        current = write("PUT", path, wanted, Text::tr("Updated %1", name));
    }
    return changesStatus ? write("PUT", path + "/status", current.with({"status"}, wanted["status"]),
                                 Text::tr("Updated the status of %1", name))
                         : current;
}

void ServerWriter::setStatus(const Pod& pod, std::string_view field, const Document& value) {
    patchStatus(pod, Document().with({field}, value), Text::tr("Updated the status of %1", pod.key()));
}

void ServerWriter::bind(const Pod& pod, const Symbol& nodeName) {
    const Document binding = Document::mapping(
        {{"apiVersion", "v1"},
         {"kind", "Binding"},
         {"metadata", Document::mapping({{"name", pod.name}, {"namespace", pod.ns}, {"uid", pod.uid()}})},
         {"target", Document::mapping({{"kind", "Node"}, {"name", nodeName}})}});
    write("POST", pathOf(Kind::Pod, pod.ns, pod.name) + "/binding", binding,
          Text::tr("Bound %1 to %2", pod.key(), nodeName));
}

void ServerWriter::patchStatus(const Pod& pod, const Document& status, const Text& what) {
    const Document patch =
        Document::mapping({{"metadata", Document::mapping({{"uid", pod.uid()}})}, {"status", status}});
    written_[&pod] = resourceVersionOf(write("PATCH", pathOf(Kind::Pod, pod.ns, pod.name) + "/status", patch, what));
}

void ServerWriter::sendEvent(const Pod& subject, const Symbol& reporter, const Document& fields) {
    const Document event = fields
                               .with({"metadata", "name"}, fmt::format("{}.{:x}", subject.name.view().substr(0, 230),
                                                                       absl::GetCurrentTimeNanos()))
                               .with({"eventTime"}, currentMicroTime())
                               .with({"reportingController"}, reporter)
                               .with({"reportingInstance"}, processIdentity())
                               .with({"note"}, cutToFit(std::string(fields["note"].text())))
                               .with({"regarding"}, Document::mapping({{"apiVersion", "v1"},
                                                                       {"kind", "Pod"},
                                                                       {"namespace", subject.ns},
                                                                       {"name", subject.name},
                                                                       {"uid", subject.uid()}}));
    auto post = [&channel = channel_, event, ns = subject.ns, key = subject.key()] {
        try {
            channel.eventRate.wait(0, channel.stop);
            ServerWriter(channel).send(
                "POST", fmt::format("/apis/events.k8s.io/v1/namespaces/{}/events", urlEncoded(ns.view())), event,
                Text::tr("Sent the event %1 about %2", event["reason"].text(), key));
        } catch (const Error& error) {
            // What it reports has happened all the same.
            channel.log(Text::tr("Could not send an event about %1: %2", key, error.text()));
        } catch (const Cancelled&) {
            return;
        }
    };
    if (eventPool_ != nullptr) {
        eventPool_->post(std::move(post));
    } else {
        post();
    }
}

void ServerWriter::reportScheduled(const Pod& pod, const Symbol& nodeName) {
    sendEvent(pod, pod.schedulerName,
              Document::mapping({{"type", "Normal"},
                                 {"reason", "Scheduled"},
                                 {"action", "Binding"},
                                 {"note", fmt::format("Successfully assigned {} to {}", pod.key(), nodeName.view())}}));
}

void ServerWriter::reportFailure(const Pod& pod, const SchedulingFailure& failure) {
    if (failure.isShownBy(pod)) {
        return;
    }
    const std::string& message = failure.message;
    const Symbol& nomination = failure.nomination;
    const char* reason = failure.reason();
    const SchedulingRefusal* last = pod.lastRefusal.get();
    const Document conditions = condition("PodScheduled", "False", reason, message,
                                          last == nullptr ? currentTime() : last->since.value_or(currentTime()));
    // With the version that was judged, so that it cannot land on a pod that somebody has bound since.
    const Document metadata =
        Document::mapping({{"uid", pod.uid()}, {"resourceVersion", pod.document["metadata"]["resourceVersion"]}});
    const Document status = Document::mapping(
        {{"conditions", conditions}, {"nominatedNodeName", nomination.empty() ? Document() : Document(nomination)}});
    const Document answer = write("PATCH", pathOf(Kind::Pod, pod.ns, pod.name) + "/status",
                                  Document::mapping({{"metadata", metadata}, {"status", status}}),
                                  nomination.empty() ? Text::tr("Marked %1 as %2: %3", pod.key(), reason, message)
                                                     : Text::tr("Nominated %1 to %2", pod.key(), nomination));
    written_[&pod] = resourceVersionOf(answer);
    sendEvent(pod, pod.schedulerName,
              Document::mapping(
                  {{"type", "Warning"}, {"reason", "FailedScheduling"}, {"action", "Scheduling"}, {"note", message}}));
}

void ServerWriter::nominate(const Pod& pod, const Symbol& nodeName) {
    patchStatus(pod, Document::mapping({{"nominatedNodeName", nodeName.empty() ? Document() : Document(nodeName)}}),
                nodeName.empty() ? Text::tr("Cleared the nomination of %1", pod.key())
                                 : Text::tr("Nominated %1 to %2", pod.key(), nodeName));
}

bool ServerWriter::preempt(const Pod& victim, const Pod& preemptor, const std::function<bool()>& isNeeded) {
    const auto mark = [&](const char* status, const char* reason, const std::string& message, const Text& what) {
        const Document conditions = condition("DisruptionTarget", status, reason, message, currentTime());
        patchStatus(victim, Document::mapping({{"conditions", conditions}}), what);
    };
    try {
        awaitTurn();
        if (!isNeeded()) {
            return false;
        }
        mark("True", "PreemptionByScheduler",
             preemptor.schedulerName.str() + ": preempting to accommodate a higher priority pod",
             Text::tr("Marked %1 as preempted", victim.key()));
        awaitTurn();
        if (!isNeeded()) {
            // As the disruption controller leaves a pod that was marked and never deleted.
            mark("False", "", "", Text::tr("Marked %1 as no longer preempted", victim.key()));
            return false;
        }
        write("DELETE", pathOf(Kind::Pod, victim.ns, victim.name), deleteOptionsFor(victim.uid()),
              Text::tr("Deleted %1, to make room for %2", victim.key(), preemptor.key()));
    } catch (const ApiError& error) {
        if (error.status != http::notFound) {
            throw;
        }
        return true;
    }
    sendEvent(victim, preemptor.schedulerName,
              Document::mapping(
                  {{"type", "Normal"},
                   {"reason", "Preempted"},
                   {"action", "Preempting"},
                   {"note", fmt::format("Preempted by pod {} on node {}", preemptor.uid(), victim.nodeName.view())}}));
    return true;
}

} // namespace schedscope
