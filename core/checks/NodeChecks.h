#pragma once

#include "checks/Rehearsal.h"
#include "snapshot/Files.h"

namespace schedscope {

/// Whether a drain may delete pods that have no controller, as `kubectl drain --force` does.
enum class BarePods : std::uint8_t { Kept, Expendable };

bool isSafeDrain(const Impact& impact, BarePods bare);

/// The nodes with each value of the label. For the zone, its older label counts too. Throws Error if there are none.
std::map<Symbol, std::vector<Symbol>> domainsOf(const Cluster& cluster, const Symbol& label);

/// These two try each event alone, on all cores.
std::vector<Check> checkDrains(const Rehearsal& rehearsal, std::span<const Symbol> nodes, BarePods bare,
                               const Progress& progress = {});
std::vector<Check> checkOutages(const Rehearsal& rehearsal, const Symbol& label, const Progress& progress = {});

} // namespace schedscope
