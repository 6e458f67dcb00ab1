#pragma once

#include "history/Recording.h"

#include <absl/container/flat_hash_map.h>

namespace schedscope::history {

/// Makes a recording of objects as they are seen. It leaves out what changes nothing.
class Ledger {
public:
    explicit Ledger(Dump start);

    /// The object is null if it went.
    void put(Kind kind, const SymbolPair& id, Transition transition);
    /// These are all the objects that there are now. Says whether anything changed.
    bool relist(std::span<const ObjectPtr> objects, Time at);
    /// By kind and name.
    std::vector<ObjectPtr> objects() const;

    Recording recording;

private:
    using State = std::array<absl::flat_hash_map<SymbolPair, ObjectPtr, MemberHash>, kindCount>;
    static State stateOf(std::span<const ObjectPtr> objects);

    State state_;
};

} // namespace schedscope::history
