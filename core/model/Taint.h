#pragma once

#include "model/Document.h"

namespace schedscope {

enum class TaintEffect : std::uint8_t { NoSchedule, PreferNoSchedule, NoExecute };

struct Taint {
    Symbol key;
    Symbol value;
    TaintEffect effect = TaintEffect::NoSchedule;

    static Taint read(const Document& taint);

    bool blocksScheduling() const { return effect != TaintEffect::PreferNoSchedule; }
    /// "key=value:Effect", as kubectl writes it.
    std::string str() const;

    bool operator==(const Taint&) const = default;
    auto operator<=>(const Taint&) const = default;
};

struct Toleration {
    /// Never is what Lt and Gt are without their gate.
    enum class Operator : std::uint8_t { Equal, Exists, Lt, Gt, Never };

    Symbol key;
    Symbol value;
    Operator op = Operator::Equal;
    std::optional<TaintEffect> effect;

    static Toleration read(const Document& toleration);

    bool compares() const { return op == Operator::Lt || op == Operator::Gt; }
    bool tolerates(const Taint& taint) const;
};

/// A value as Lt and Gt read it: without a plus sign or leading zeros.
std::optional<std::int64_t> parsePlainInteger(std::string_view text);

bool isTolerated(const Taint& taint, std::span<const Toleration> tolerations);

/// The first taint that keeps a pod with these tolerations away.
const Taint* firstBlockingTaint(std::span<const Taint> taints, std::span<const Toleration> tolerations);

} // namespace schedscope
