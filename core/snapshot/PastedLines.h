#pragma once

#include "snapshot/FileContents.h"
#include "snapshot/LineType.h"

#include <map>

namespace schedscope {

/// Keeps what the lines around a file's documents say of them.
class PastedLines {
public:
    explicit PastedLines(const InputFile& file) : file_(file) {}

    void add(LineType type, std::string_view line, std::size_t number);
    /// So many that the file is a log with a document in it.
    bool areTooMany() const;
    /// Adds warnings and gaps. Text alone is a fault if `expectsObjects`.
    void report(FileContents& contents, bool expectsObjects) const;

private:
    const InputFile& file_;
    std::map<LineType, std::size_t> firstLines_;
    std::map<Kind, std::size_t> forbiddenLines_;
    std::size_t count_ = 0;
};

} // namespace schedscope
