#pragma once

#include <string>
#include <string_view>

struct gzFile_s;

namespace schedscope {

/// Takes its target's place once it is complete. Until then it has no name, so a process that is killed leaves
/// nothing behind. The path `-` is standard output. Its functions throw Error.
class OutputFile {
public:
    OutputFile(const std::string& path, bool isGzipped);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    void write(std::string_view text);
    void commit();

private:
    void openBeside(const std::string& path);
    void replaceTarget();
    void check(bool succeeded, int code) const;

    std::string name_;
    /// Empty for standard output.
    std::string target_;
    /// Empty while the file has no name.
    std::string temporary_;
    int descriptor_ = -1;
    gzFile_s* stream_ = nullptr;
};

} // namespace schedscope
