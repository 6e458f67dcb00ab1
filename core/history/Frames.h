#pragma once

#include "model/Error.h"

#include <cstdint>
#include <functional>
#include <string>

/// A recording's bytes: whole gzip members, one after another, so that a torn end spoils nothing before it.
namespace schedscope::history {

/// Bytes that no writer made, and that are not just the torn end of a frame.
struct Damage : Error {
    using Error::Error;
};

/// Hands over the text of each whole frame, and gives the bytes that those took. Throws Error.
std::int64_t readFrames(const std::string& path, const std::function<void(std::string_view)>& take);

std::string frameOf(std::string_view text);

/// The only writer of its file. Its functions throw Error.
class FrameWriter {
public:
    /// Cuts off a torn end.
    explicit FrameWriter(std::string path);
    FrameWriter(const FrameWriter&) = delete;
    FrameWriter& operator=(const FrameWriter&) = delete;
    ~FrameWriter();

    void append(std::string_view frame);

private:
    std::string path_;
    int descriptor_;
};

} // namespace schedscope::history
