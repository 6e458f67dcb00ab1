#include "diagnosis/VolumePlace.h"

#include "model/Names.h"

namespace schedscope {

Text placeNameOf(const PersistentVolume& volume) {
    std::set<Symbol> places;
    for (const NodeSelector affinity = volume.nodeAffinity.value_or(NodeSelector());
         const NodeSelectorTerm& term : affinity.terms) {
        for (const Requirement& each : term.labels) {
            // A region beside a zone adds nothing.
            if (term.labels.size() == 1 || !each.key.view().ends_with("region")) {
                places.insert(each.values.begin(), each.values.end());
            }
        }
    }
    for (const Symbol* key : {&names::zone, &names::betaZone, &names::region, &names::betaRegion}) {
        if (const Symbol* value = volume.labels.find(*key); value != nullptr && places.empty()) {
            places.insert(*value);
        }
    }
    return Text::list(textsOf(places));
}

} // namespace schedscope
