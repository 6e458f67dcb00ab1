#pragma once

#include <span>
#include <string_view>

/// What is the same in every cluster, and so tells nothing about one.
namespace schedscope::redaction {

inline constexpr std::string_view uuidPattern = "[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}";
bool isUuid(std::string_view text);

/// They stay wherever they are part of a name, as their meaning does.
std::span<const std::string_view> publicWords();
/// A cloud's zone, a built-in object's name, or what is under the domain of Kubernetes, a cloud or a known tool.
bool isPublicName(std::string_view name);
/// A resource, or the key of a label or a taint, that has no domain.
bool isPublicKey(std::string_view key);
/// Whether a label of this key has only values that a cloud or Kubernetes chooses.
bool hasPublicValues(std::string_view key);
bool isPublicValue(std::string_view value);
/// A word of the messages of Kubernetes, its autoscalers or its queues, in any case.
bool isMessageWord(std::string_view word);
/// A number, a quantity, a duration, a version or a time.
bool isMeasure(std::string_view text);
/// As the API spells its enumerations, such as NoSchedule.
bool isConstant(std::string_view text);

} // namespace schedscope::redaction
