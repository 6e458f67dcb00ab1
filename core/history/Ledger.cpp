#include "history/Ledger.h"

namespace schedscope::history {

Ledger::Ledger(Dump start) : recording{std::move(start)}, state_(stateOf(recording.start.stored)) {
    recording.end = recording.start.moment.value_or(Time());
}

Ledger::State Ledger::stateOf(std::span<const ObjectPtr> objects) {
    State state;
    std::ranges::for_each(objects, [&](const ObjectPtr& object) { state[rowOf(object->kind)][object->id()] = object; });
    return state;
}

void Ledger::put(Kind kind, const SymbolPair& id, Transition transition) {
    auto& ofKind = state_[rowOf(kind)];
    const auto documentOf = [](const ObjectPtr& object) { return object ? object->document : Document(); };
    transition.before = ofKind[id];
    const bool changes = documentOf(transition.before) != documentOf(transition.after);
    if (!transition.after) {
        ofKind.erase(id);
    } else if (changes) {
        ofKind[id] = transition.after;
    }
    if (changes) {
        recording.transitions.push_back(std::move(transition));
    }
}

bool Ledger::relist(std::span<const ObjectPtr> objects, Time at) {
    const std::size_t known = recording.transitions.size();
    const State listed = stateOf(objects);
    for (const ObjectPtr& old : this->objects()) {
        if (!listed[rowOf(old->kind)].contains(old->id())) {
            put(old->kind, old->id(), {at, nullptr, nullptr, true});
        }
    }
    for (const ObjectPtr& object : objects) {
        put(object->kind, object->id(), {at, nullptr, object, true});
    }
    return recording.transitions.size() > known;
}

std::vector<ObjectPtr> Ledger::objects() const {
    std::vector<ObjectPtr> all;
    for (const auto& ofKind : state_) {
        std::ranges::transform(ofKind, std::back_inserter(all), [](const auto& entry) { return entry.second; });
        std::sort(all.end() - std::ssize(ofKind), all.end(),
                  [](const ObjectPtr& first, const ObjectPtr& second) { return precedes(first.get(), second.get()); });
    }
    return all;
}

} // namespace schedscope::history
