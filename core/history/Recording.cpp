#include "history/Recording.h"

#include "history/Ledger.h"

namespace schedscope::history {

std::size_t Recording::positionOf(Time moment) const {
    return std::ranges::upper_bound(transitions, moment, {}, &Transition::at) - transitions.begin();
}

Time Recording::momentCalled(const std::string& text) const {
    Time moment = end;
    if (text.starts_with('-')) {
        moment -= std::chrono::floor<std::chrono::seconds>(readDuration(text.substr(1), {}));
    } else if (!text.empty()) {
        moment = readTime(text).value_or(end);
    }
    if (moment < begin() || moment > end) {
        throw Error(Text::tr("%1 is outside the recording, which runs from %2 to %3", formatTime(moment),
                             formatTime(begin()), formatTime(end)));
    }
    return moment;
}

Dump Recording::after(std::size_t transitionCount, Time moment) const {
    Ledger ledger(start);
    for (const Transition& each : std::span(transitions).first(transitionCount)) {
        ledger.put(each.object().kind, each.object().id(), each);
    }
    Dump dump = std::move(ledger.recording.start);
    dump.moment = moment;
    dump.stored = ledger.objects();
    std::ranges::move(warningsAt(moment), std::back_inserter(dump.warnings));
    return dump;
}

std::vector<Text> Recording::warningsAt(Time moment) const {
    std::vector<Text> warnings;
    for (const Gap& gap : gaps) {
        if (gap.from < moment && moment < gap.until + std::chrono::seconds(gap.isOpen ? 1 : 0)) {
            warnings.push_back(Text::tr("Changes since %1 may be missing: %2", formatTime(gap.from), gap.reason));
        }
    }
    return warnings;
}

} // namespace schedscope::history
