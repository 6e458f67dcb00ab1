#pragma once

#include "model/Document.h"

#include <chrono>

namespace schedscope {

using Time = std::chrono::sys_seconds;

/// An RFC 3339 time; nothing for null.
std::optional<Time> readTime(const Document& value);
/// A Go duration such as "1m30s".
std::chrono::milliseconds readDuration(const Document& value, std::chrono::milliseconds ifNull);

std::string formatTime(Time time);
/// As kubectl shows an age: "45s", "12m", "3h", "9d".
std::string formatAge(std::chrono::seconds age);

} // namespace schedscope
