#pragma once

#include "framework/Decision.h"

namespace schedscope {

/// What the cluster's own scheduler last said about a pod.
struct RecordedMessage {
    /// "PodScheduled condition" or "FailedScheduling event".
    std::string_view source;
    std::string message;
    /// At the moment of the dump.
    std::optional<std::chrono::seconds> age;
    /// It names the same reasons for as many nodes, in whatever wording its release has.
    bool agrees = false;
};

/// The newest event first, then the condition.
std::vector<RecordedMessage> recordedMessagesOf(const Decision& decision);

/// "FailedScheduling event, 5m old"
Text describeSource(const RecordedMessage& word);
/// "The cluster agrees (FailedScheduling event, 5m old)"
Text describeAgreement(const RecordedMessage& word);

} // namespace schedscope
