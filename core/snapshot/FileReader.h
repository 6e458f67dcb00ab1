#pragma once

#include "snapshot/FileContents.h"
#include "snapshot/layouts/Layout.h"

#include <memory>

namespace schedscope {

class JsonParser;

/// A parser for each thread. They are kept from file to file, so that files share subtrees too.
class Parsers {
public:
    Parsers();
    Parsers(const Parsers&) = delete;
    Parsers& operator=(const Parsers&) = delete;
    ~Parsers();

    JsonParser& local();

private:
    struct PerThread;
    std::unique_ptr<PerThread> perThread_;
};

/// Streams one file: this thread splits it while all cores decode the pieces. A fault in the text is
/// noted in the result; only Cancelled and ArchiveError are thrown.
FileContents readObjects(const InputFile& file, const FileRole& role, Parsers& parsers);

} // namespace schedscope
