#pragma once

#include "model/Error.h"

namespace schedscope {

/// Text that cannot be parsed. The line counts from 1, in whatever the thrower was given.
class SyntaxError : public Error {
public:
    SyntaxError(std::size_t line, Text cause) : Error(std::move(cause)), line_(line) {}

    std::size_t line() const { return line_; }

private:
    std::size_t line_;
};

/// The container is unreadable or past a limit, so not even a bundle's other files can be trusted to be all.
class ArchiveError : public Error {
public:
    using Error::Error;
};

/// A packed file does not unpack, or not to what was packed.
class DamagedFile : public ArchiveError {
public:
    using ArchiveError::ArchiveError;
};

inline Text atLine(const std::string& file, std::size_t line, const Text& cause) {
    return Text::join({file + ':' + std::to_string(line), cause}, ": ");
}

} // namespace schedscope
