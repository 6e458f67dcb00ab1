#include "history/Reel.h"

#include "model/ClusterBuilder.h"

#include <absl/container/flat_hash_set.h>

namespace schedscope::history {

Reel Reel::fromFirst(RecordingPtr recording, const ClusterPtr& first, const Progress& progress) {
    // Each cluster that is kept costs memory, and each change between two of them time.
    constexpr std::size_t leastStride = 8192;
    constexpr std::size_t mostKept = 64;
    const std::size_t count = recording->transitions.size();
    const std::size_t stride = std::max(leastStride, count / mostKept);
    Reel reel;
    reel.recording_ = std::move(recording);
    reel.kept_[0] = first;
    for (std::size_t position = stride; position <= count; position += stride) {
        reel.kept_.emplace(position, reel.derive(*reel.kept_.rbegin(), position, {}));
        if (progress) {
            progress(static_cast<double>(position) / static_cast<double>(count));
        }
    }
    return reel;
}

Reel Reel::fromLast(RecordingPtr recording, const ClusterPtr& last) {
    Reel reel;
    reel.kept_[recording->transitions.size()] = last;
    reel.recording_ = std::move(recording);
    return reel;
}

ClusterPtr Reel::at(Time moment) const {
    const std::size_t position = recording_->positionOf(moment);
    const auto distance = [&](const Kept::value_type& each) {
        return std::max(each.first, position) - std::min(each.first, position);
    };
    return derive(*std::ranges::min_element(kept_, {}, distance), position, moment);
}

ClusterPtr Reel::at(Time moment, const ClusterPtr& near) const {
    return derive({recording_->positionOf(near->now()), near}, recording_->positionOf(moment), moment);
}

ClusterPtr Reel::derive(const Kept::value_type& from, std::size_t position, Time moment) const {
    const bool isForward = from.first < position;
    ClusterBuilder builder(*from.second);
    builder.setNow(moment);
    // Of an object's changes, only the one nearest to the goal counts.
    std::array<absl::flat_hash_set<SymbolPair, MemberHash>, kindCount> settled;
    for (std::size_t at = position; at != from.first; isForward ? --at : ++at) {
        const Transition& transition = recording_->transitions[isForward ? at - 1 : at];
        if (const Object& object = transition.object(); settled[rowOf(object.kind)].insert(object.id()).second) {
            const ObjectPtr& wanted = isForward ? transition.after : transition.before;
            wanted ? builder.put(wanted) : builder.remove(object);
        }
    }
    return builder.build();
}

} // namespace schedscope::history
