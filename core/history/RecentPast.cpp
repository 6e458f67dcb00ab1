#include "history/RecentPast.h"

#include "model/Pod.h"

namespace schedscope::history {
namespace {

/// What only the past keeps alive: the older object, as far as the newer does not share it.
std::size_t weightOf(const Transition& transition) {
    constexpr std::size_t decodedForm = 2 * sizeof(Pod);
    const Document newer = transition.after ? transition.after->document : Document();
    return sizeof transition +
           (transition.before ? decodedForm + transition.before->document.bytesApartFrom(newer) : 0);
}

} // namespace

void RecentPast::add(Transition transition) {
    // The clock may be set back.
    const Time now = transition.at = std::max(transition.at, transitions_.empty() ? begin_ : transitions_.back().at);
    bytes_ += weightOf(transition);
    transitions_.push_back(std::move(transition));
    while (!transitions_.empty() && (bytes_ > bound_ || now - transitions_.front().at > mostTime)) {
        begin_ = transitions_.front().at;
        bytes_ -= weightOf(transitions_.front());
        transitions_.pop_front();
    }
}

void RecentPast::noteTrouble(const Text& trouble, Time at) {
    std::erase_if(gaps_, [&](const Gap& gap) { return !gap.isOpen && at - gap.until > mostTime; });
    const bool wasInTrouble = !gaps_.empty() && gaps_.back().isOpen;
    if (wasInTrouble && trouble.empty()) {
        gaps_.back().until = at;
        gaps_.back().isOpen = false;
    } else if (!wasInTrouble && !trouble.empty()) {
        gaps_.push_back({at, at, trouble, true});
    }
}

Recording RecentPast::until(Time now) const {
    Recording recording{.end = std::max(now, transitions_.empty() ? begin_ : transitions_.back().at)};
    const Time begin = std::max(begin_, recording.end - mostTime);
    recording.start.moment = begin;
    recording.transitions.assign(std::ranges::lower_bound(transitions_, begin, {}, &Transition::at),
                                 transitions_.end());
    for (const Gap& gap : gaps_) {
        if (gap.isOpen || gap.until > begin) {
            recording.gaps.push_back(
                {std::max(gap.from, begin), gap.isOpen ? recording.end : gap.until, gap.reason, gap.isOpen});
        }
    }
    return recording;
}

} // namespace schedscope::history
