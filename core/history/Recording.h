#pragma once

#include "snapshot/Dump.h"

namespace schedscope::history {

/// The first line of every recording. docs/history.md has the format.
inline constexpr std::string_view recordingMark = R"({"recording":"schedscope","formatVersion":1})";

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
    static bool isAt(const std::string& path);
    /// With the part that rotation has put aside. Throws Error.
    static Recording read(const std::string& path);

    /// Throws Error for a moment outside it.
    Dump at(Time moment) const;
    /// An RFC 3339 time, or one before its end such as `-2h`. Empty for its end. Throws Error.
    Time momentCalled(const std::string& text) const;

    Dump start;
    std::vector<Transition> transitions;
    std::vector<Gap> gaps;
    Time end;
};

/// Where rotation puts the older part.
std::string olderPartOf(const std::string& path);

/// Like `readDump`, but a recording gives its last moment.
Dump readDumpOrRecording(const std::vector<std::string>& sources, const Progress& progress = {});

} // namespace schedscope::history
