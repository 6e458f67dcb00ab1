#include "batch/Amounts.h"

#include "model/Names.h"
#include "model/Requests.h"

namespace schedscope::batch {

Amounts amountsOf(const ResourceList& list) {
    // Far above any real quota, and small enough that sums of them cannot overflow.
    constexpr std::int64_t most = std::int64_t{1} << 55U;
    Amounts amounts;
    for (const auto& entry : list) {
        amounts[entry.resource] = std::clamp<std::int64_t>(list.amount(entry.resource), 0, most);
    }
    return amounts;
}

Amounts readAmounts(const Document& mapping) {
    return amountsOf(ResourceList::read(mapping));
}

Amounts askedBy(const Pod& pod) {
    Amounts asked = amountsOf(totalRequests(pod, {.usePodLevel = true}));
    std::erase_if(asked, [](const auto& each) { return each.second == 0; });
    asked[names::pods] = 1;
    return asked;
}

std::string quantityText(const Symbol& resource, std::int64_t amount) {
    const bool isBytes =
        resource == names::memory || resource == names::ephemeralStorage || isHugePages(resource.view());
    const bool isBinary = isBytes && amount % 1024 == 0;
    const std::int64_t step = isBinary ? 1024 : 1000;
    constexpr std::array<std::string_view, 8> decimal = {"m", "", "k", "M", "G", "T", "P", "E"};
    constexpr std::array<std::string_view, 8> binary = {"", "", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei"};
    std::size_t power = resource == names::cpu && amount != 0 ? 0 : 1;
    for (; amount != 0 && amount % step == 0; ++power) {
        amount /= step;
    }
    return std::to_string(amount).append((isBinary ? binary : decimal).at(power));
}

Text listOfAmounts(const Amounts& amounts) {
    return Text::list(textsOf(
        amounts, [](const auto& each) { return quantityText(each.first, each.second) + ' ' + each.first.str(); }));
}

Amounts excessOf(const Amounts& amounts, const Amounts& over) {
    Amounts excess;
    for (const auto& [resource, amount] : amounts) {
        if (const std::int64_t more = amount - valueIn(over, resource); more > 0) {
            excess[resource] = more;
        }
    }
    return excess;
}

} // namespace schedscope::batch
