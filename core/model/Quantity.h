#pragma once

#include "model/Document.h"

#include <absl/numeric/int128.h>

namespace schedscope {

/// A Kubernetes quantity, exact to the nano unit as upstream's is.
class Quantity {
public:
    Quantity() = default;
    static Quantity ofUnits(std::int64_t units) { return Quantity(absl::int128(units) * 1'000'000'000); }
    static Quantity ofMillis(std::int64_t millis) { return Quantity(absl::int128(millis) * 1'000'000); }

    /// Rounds away from zero to a nano unit, and caps the size at 2^63 - 1 units.
    static std::optional<Quantity> parse(std::string_view text);
    /// From a string or a number; null is zero. Throws BadValue with a suggestion.
    static Quantity read(const Document& value);

    /// `units` and `millis` round away from zero.
    std::int64_t units() const;
    std::int64_t millis() const;
    double approximate() const;
    bool isWhole() const { return nanos_ % 1'000'000'000 == 0; }

    /// The shortest exact spelling with a suffix, such as "1536Mi" or "250m".
    std::string str() const;

    Quantity operator+(Quantity other) const { return Quantity(nanos_ + other.nanos_); }
    Quantity operator-(Quantity other) const { return Quantity(nanos_ - other.nanos_); }
    bool operator==(const Quantity& other) const { return nanos_ == other.nanos_; }
    std::strong_ordering operator<=>(const Quantity& other) const {
        return (nanos_ > other.nanos_) <=> (nanos_ < other.nanos_);
    }

private:
    explicit Quantity(absl::int128 nanos) : nanos_(nanos) {}
    std::int64_t roundedUp(std::int64_t nanosEach) const;

    absl::int128 nanos_ = 0;
};

} // namespace schedscope
