#include "model/Time.h"

#include <absl/strings/str_replace.h>
#include <absl/time/time.h>

namespace schedscope {

std::optional<Time> readTime(const Document& value) {
    if (value.text().empty()) {
        return std::nullopt;
    }
    absl::Time time;
    // Python's YAML writer puts a space for the T.
    if (!absl::ParseTime(absl::RFC3339_full, absl::StrReplaceAll(std::string(value.text()), {{" ", "T"}}), &time,
                         nullptr) ||
        time == absl::InfiniteFuture() || time == absl::InfinitePast()) {
        throw Malformed(value, Text::tr("`%1` is not a time such as 2026-01-31T12:00:00Z", value.text()));
    }
    return Time(std::chrono::seconds(absl::ToUnixSeconds(time)));
}

std::chrono::milliseconds readDuration(const Document& value, std::chrono::milliseconds ifNull) {
    absl::Duration duration;
    if (value.isNull()) {
        return ifNull;
    }
    if (!absl::ParseDuration(std::string(value.text()), &duration) || duration < absl::ZeroDuration()) {
        throw Malformed(value, Text::tr("`%1` is not a duration such as 30s", value.text()));
    }
    return absl::ToChronoMilliseconds(duration);
}

std::string formatTime(Time time) {
    return absl::FormatTime("%E4Y-%m-%dT%H:%M:%SZ", absl::FromUnixSeconds(time.time_since_epoch().count()),
                            absl::UTCTimeZone());
}

std::string formatAge(std::chrono::seconds age) {
    constexpr std::pair<std::int64_t, char> units[] = {{86400, 'd'}, {3600, 'h'}, {60, 'm'}};
    for (const auto& [seconds, suffix] : units) {
        if (age.count() >= 2 * seconds) {
            return std::to_string(age.count() / seconds) + suffix;
        }
    }
    return std::to_string(std::max<std::int64_t>(age.count(), 0)) + 's';
}

} // namespace schedscope
