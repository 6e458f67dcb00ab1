#pragma once

#include "snapshot/FileContents.h"
#include "snapshot/layouts/Layout.h"

#include "snapshot/JsonParser.h"
#include <map>
#include <mutex>
#include <thread>

namespace schedscope {

/// A parser for each thread. They are kept from file to file, so that files share subtrees too.
class Parsers {
public:
    JsonParser& local();

private:
    std::mutex mutex_;
    std::map<std::thread::id, JsonParser> byThread_;
};

/// Streams one file: this thread splits it while all cores decode the pieces. A fault in the text is
/// noted in the result; only Cancelled and ArchiveError are thrown.
FileContents readObjects(const InputFile& file, const FileRole& role, Parsers& parsers);

} // namespace schedscope
