#pragma once

#include "model/Symbol.h"
#include "model/Text.h"

#include <array>
#include <cstdint>
#include <memory>
#include <optional>

namespace schedscope {

enum class Point : std::uint8_t {
    PreEnqueue,
    QueueSort,
    PreFilter,
    Filter,
    PostFilter,
    PreScore,
    Score,
    NormalizeScore,
    Reserve,
    Permit,
    PreBind,
    Bind,
    PostBind,
};
inline constexpr std::array<std::string_view, 13> pointNames = {
    "PreEnqueue",     "QueueSort", "PreFilter", "Filter",  "PostFilter", "PreScore", "Score",
    "NormalizeScore", "Reserve",   "Permit",    "PreBind", "Bind",       "PostBind"};

enum class Code : std::uint8_t { Success, Error, Unschedulable, UnschedulableAndUnresolvable, Wait, Skip };
inline constexpr std::array<std::string_view, 6> codeNames = {
    "Success", "Error", "Unschedulable", "UnschedulableAndUnresolvable", "Wait", "Skip"};

inline std::string_view nameOf(Point point) {
    return pointNames[static_cast<std::size_t>(point)];
}

inline std::string_view nameOf(Code code) {
    return codeNames[static_cast<std::size_t>(code)];
}

/// A plugin's answer about the pod as a whole.
struct Status {
    Code code = Code::Success;
    /// Upstream's words.
    std::string reason;
    /// Our own, with the names and numbers.
    Text detail;

    static Status skip() { return {Code::Skip, {}, {}}; }
    static Status error(std::string reason) { return {Code::Error, std::move(reason), {}}; }
    static Status unschedulable(std::string reason) { return {Code::Unschedulable, std::move(reason), {}}; }
    static Status unresolvable(std::string reason, Text detail = {}) {
        return {Code::UnschedulableAndUnresolvable, std::move(reason), std::move(detail)};
    }

    bool isSuccess() const { return code == Code::Success; }
    bool isFailure() const { return code != Code::Success && code != Code::Skip && code != Code::Wait; }
};

/// A plugin's answer about one node: a code, and a cause that only the plugin can put into words.
class Verdict {
public:
    static constexpr unsigned causeBits = 30;
    /// Causes that the framework keeps for itself.
    static constexpr std::uint32_t refusedAtPreFilter = (1U << causeBits) - 1;
    static constexpr std::uint32_t narrowedAway = refusedAtPreFilter - 1;

    constexpr Verdict() = default;
    constexpr Verdict(Code code, std::uint32_t cause) : bits_(static_cast<std::uint32_t>(code) << causeBits | cause) {}

    /// Evicting pods might help.
    static constexpr Verdict unschedulable(std::uint32_t cause = 0) { return {Code::Unschedulable, cause}; }
    static constexpr Verdict unresolvable(std::uint32_t cause = 0) {
        return {Code::UnschedulableAndUnresolvable, cause};
    }

    constexpr bool passed() const { return bits_ == 0; }
    constexpr Code code() const { return static_cast<Code>(bits_ >> causeBits); }
    constexpr std::uint32_t cause() const { return bits_ & refusedAtPreFilter; }

    /// Ordered as the verdicts are, and zero for one that passed.
    constexpr std::uint32_t bits() const { return bits_; }
    static constexpr Verdict ofBits(std::uint32_t bits) { return {Code::Success, bits}; }

    auto operator<=>(const Verdict&) const = default;

private:
    std::uint32_t bits_ = 0;
};

struct DeviceGap;
struct Pod;
struct VolumeAttachment;
struct VolumeClaim;

/// Too little of something that a node has a limited amount of.
struct Shortage {
    Symbol resource;
    std::int64_t asked = 0;
    std::int64_t free = 0;
    std::int64_t allocatable = 0;

    std::int64_t gap() const { return asked - free; }
};

/// The names and numbers behind a verdict.
struct Finding {
    Text detail;
    /// From near 0 for a narrow miss to 1 for a rule that is simply broken.
    double distance = 1;
    /// The node's resources that are too scarce.
    std::vector<Shortage> shortages = {};
    /// The pods that stand in the way.
    std::vector<const Pod*> pods = {};
    /// The pod's claims that cannot be used on the node.
    std::vector<const VolumeClaim*> claims = {};
    /// By how many volumes the node would pass its attach limit, and the attachments there that no pod uses.
    std::int64_t excessVolumes = 0;
    std::vector<const VolumeAttachment*> unusedAttachments = {};
    Symbol missingDriver = {};
    std::shared_ptr<const DeviceGap> devices = {};
    /// The position of the broken constraint among the pod's required ones.
    std::optional<std::size_t> constraint = {};
    /// The key of the node's label that decides.
    Symbol nodeLabel = {};
};

/// Something that could make the real scheduler decide otherwise.
struct Doubt {
    std::string plugin;
    Text cause;

    bool operator==(const Doubt&) const = default;
};

} // namespace schedscope
