#pragma once

#include "cel/Program.h"
#include "model/Cluster.h"
#include "model/Devices.h"

#include <absl/container/flat_hash_map.h>
#include <absl/container/node_hash_map.h>

namespace schedscope::plugins {

/// Holds devices against the CEL selectors of a class and a request. Equal devices are evaluated once.
class DeviceMatcher {
public:
    explicit DeviceMatcher(const Cluster& cluster) : cluster_(cluster) {}

    /// Throws Error in upstream's words for a runtime error, and cel::Unsupported.
    bool matches(const ResourceClaim& claim, const DeviceOption& option, const Device& device);

private:
    struct Question {
        const DeviceOption* option;
        const Device* device;

        std::size_t hash() const;
        bool operator==(const Question& other) const;
    };

    bool allHold(std::span<const Symbol> selectors, const Device& device, const cel::Value& value,
                 const std::string& owner);

    const Cluster& cluster_;
    absl::node_hash_map<Symbol, cel::Program, MemberHash> programs_;
    absl::flat_hash_map<Question, bool, MemberHash> answers_;
};

} // namespace schedscope::plugins
