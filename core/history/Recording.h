#pragma once

#include "snapshot/Dump.h"

namespace schedscope::history {

/// An object that came, changed or went. One of the two may be null.
struct Transition {
    const Object& object() const { return after ? *after : *before; }

    Time at;
    ObjectPtr before;
    ObjectPtr after;
    /// It was found on listing again, so it happened at some time in the gap before.
    bool isAfterGap = false;
};

/// A time in which changes may have been missed.
struct Gap {
    Time from;
    Time until;
    Text reason;
    /// It lasts to the end of the recording.
    bool isOpen = false;
};

/// A cluster at its start, and all that then changed.
struct Recording {
    Time begin() const { return start.moment.value_or(end); }
    /// How many transitions had happened by then.
    std::size_t positionOf(Time moment) const;
    /// An RFC 3339 time, or one before its end such as `-2h`. Empty for its end. Throws Error, also for one outside it.
    Time momentCalled(const std::string& text) const;

    Dump at(Time moment) const { return after(positionOf(moment), moment); }
    Dump after(std::size_t transitionCount, Time moment) const;
    std::vector<Text> warningsAt(Time moment) const;

    Dump start;
    std::vector<Transition> transitions;
    std::vector<Gap> gaps;
    Time end;
};

using RecordingPtr = std::shared_ptr<const Recording>;

} // namespace schedscope::history
