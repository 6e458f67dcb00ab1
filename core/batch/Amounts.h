#pragma once

#include "model/Pod.h"

#include <map>

namespace schedscope::batch {

/// By resource, as the scheduler counts: millicores for CPU, else whole units.
using Amounts = std::map<Symbol, std::int64_t>;

Amounts amountsOf(const ResourceList& list);
Amounts readAmounts(const Document& mapping);
/// Without zeros, and with one of `pods`.
Amounts askedBy(const Pod& pod);
/// An amount as a manifest would have it.
std::string quantityText(const Symbol& resource, std::int64_t amount);
/// "4 cpu and 8Gi memory".
Text listOfAmounts(const Amounts& amounts);

template <class Map>
typename Map::mapped_type valueIn(const Map& map, const typename Map::key_type& key) {
    const auto found = map.find(key);
    return found == map.end() ? typename Map::mapped_type() : found->second;
}

template <class Map>
void addTo(Map& sum, const Map& more, std::int64_t times = 1) {
    for (const auto& [key, amount] : more) {
        sum[key] += amount * times;
    }
}

/// How far each amount is above its counterpart, for those that are.
Amounts excessOf(const Amounts& amounts, const Amounts& over);

} // namespace schedscope::batch
