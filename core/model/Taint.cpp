#include "model/Taint.h"

#include "model/Fields.h"
#include "model/Strings.h"

#include <array>

namespace schedscope {
namespace {

constexpr std::array<std::string_view, 3> effectNames = {"NoSchedule", "PreferNoSchedule", "NoExecute"};

} // namespace

std::optional<std::int64_t> parsePlainInteger(std::string_view text) {
    const auto number = parseNumber(text);
    return number && std::to_string(*number) == text ? number : std::nullopt;
}

Taint Taint::read(const Document& taint) {
    return {taint["key"].symbol(), taint["value"].symbol(),
            static_cast<TaintEffect>(readChoice(require(taint, "effect"), effectNames))};
}

std::string Taint::str() const {
    return key.str() + (value.empty() ? "" : "=" + value.str()) + ":" +
           std::string(effectNames[static_cast<std::size_t>(effect)]);
}

Toleration Toleration::read(const Document& toleration) {
    Toleration result{toleration["key"].symbol(), toleration["value"].symbol(), Operator::Equal, {}};
    result.op = static_cast<Operator>(readChoice(toleration["operator"], {"Equal", "Exists", "Lt", "Gt"}, 0));
    if (!toleration["effect"].text().empty()) {
        result.effect = static_cast<TaintEffect>(readChoice(toleration["effect"], effectNames));
    }
    return result;
}

bool Toleration::tolerates(const Taint& taint) const {
    if ((effect && effect != taint.effect) || (!key.empty() && key != taint.key)) {
        return false;
    }
    if (!compares()) {
        return op == Operator::Exists || (op == Operator::Equal && value == taint.value);
    }
    const auto bound = parsePlainInteger(value.view());
    const auto level = parsePlainInteger(taint.value.view());
    return bound && level && (op == Operator::Gt ? *level > *bound : *level < *bound);
}

bool isTolerated(const Taint& taint, std::span<const Toleration> tolerations) {
    return std::ranges::any_of(tolerations, [&](const Toleration& each) { return each.tolerates(taint); });
}

const Taint* firstBlockingTaint(std::span<const Taint> taints, std::span<const Toleration> tolerations) {
    const auto found = std::ranges::find_if(
        taints, [&](const Taint& taint) { return taint.blocksScheduling() && !isTolerated(taint, tolerations); });
    return found == taints.end() ? nullptr : &*found;
}

} // namespace schedscope
