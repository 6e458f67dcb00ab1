#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace schedscope {

/// Fills the buffer, unless the end comes first, and says how much it gave.
using ReadBytes = std::function<std::size_t(char* buffer, std::size_t size)>;

ReadBytes readerOf(std::string_view bytes);

struct InputFile {
    /// For messages.
    std::string name;
    /// With `/` between its folders, and without an ending such as `.gz`.
    std::string path;
    /// Found in a folder or an archive, rather than named by the user.
    bool isInBundle = false;
    ReadBytes read;
};

/// Told the fraction that is done, which stays 0 for a pipe. It may throw Cancelled.
using Progress = std::function<void(double fraction)>;

struct FileVisitor {
    /// Whether a file of a bundle is worth opening.
    std::function<bool(const std::string& path)> wants;
    std::function<void(const InputFile&)> read;
    /// A file of a bundle could not be opened or unpacked.
    std::function<void(const std::string& name, const class Error&)> failed;
    Progress progress;
    /// A link of a bundle was not followed.
    std::function<void(const std::string& name)> skippedLink = {};
    /// Of a folder, only these files and folders of its own. Empty for all.
    std::vector<std::string> entries = {};
};

/// Visits a file, standard input (`-`), or the files of a folder or archive. Nothing is unpacked to disk.
void visitFiles(const std::string& source, const FileVisitor& visitor);

} // namespace schedscope
