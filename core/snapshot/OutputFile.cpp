#include "snapshot/OutputFile.h"

#include "model/Error.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include <cerrno>
#include <filesystem>
#include <random>
#include <utility>

namespace schedscope {

OutputFile::OutputFile(const std::string& path, bool isGzipped) : name_(path == "-" ? "standard output" : path) {
    if (path == "-") {
        descriptor_ = dup(STDOUT_FILENO);
    } else {
        openBeside(path);
    }
    check(descriptor_ >= 0, errno);
    stream_ = gzdopen(dup(descriptor_), isGzipped ? "wb" : "wbT");
}

OutputFile::~OutputFile() {
    gzclose(stream_);
    close(descriptor_);
    if (!temporary_.empty()) {
        unlink(temporary_.c_str());
    }
}

void OutputFile::openBeside(const std::string& path) {
    namespace fs = std::filesystem;
    std::error_code error;
    const fs::path target = fs::weakly_canonical(fs::absolute(path), error);
    check(!error, error.value());
    if (fs::exists(target, error) && !fs::is_regular_file(target, error)) {
        throw Error(Text::tr("%1: cannot save: it is not a regular file", name_));
    }
    target_ = target.string();
    descriptor_ = open(target.parent_path().c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (descriptor_ < 0 && errno == EOPNOTSUPP) { // As on NFS and FAT.
        temporary_ = target_ + ".XXXXXX";
        descriptor_ = mkstemp(temporary_.data());
    }
}

void OutputFile::write(std::string_view text) {
    const bool written = gzfwrite(text.data(), 1, text.size(), stream_) == text.size();
    check(written, errno);
}

void OutputFile::commit() {
    const bool complete =
        gzclose(std::exchange(stream_, nullptr)) == Z_OK && (target_.empty() || fsync(descriptor_) == 0);
    check(complete, errno);
    if (!target_.empty()) {
        replaceTarget();
    }
}

void OutputFile::replaceTarget() {
    struct stat old {};
    const bool exists = stat(target_.c_str(), &old) == 0;
    if (exists) {
        fchmod(descriptor_, old.st_mode & ALLPERMS);
    }
    if (temporary_.empty()) {
        // A link cannot replace a file, so the new one has another name for the time of one call.
        const std::string name = exists ? fmt::format("{}.{:x}", target_, std::random_device()()) : target_;
        const std::string self = fmt::format("/proc/self/fd/{}", descriptor_);
        const bool linked = linkat(AT_FDCWD, self.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) == 0;
        check(linked, errno);
        temporary_ = name;
    }
    const bool renamed = temporary_ == target_ || rename(temporary_.c_str(), target_.c_str()) == 0;
    check(renamed, errno);
    temporary_.clear();
}

void OutputFile::check(bool succeeded, int code) const {
    if (!succeeded) {
        throw Error(Text::tr("%1: cannot save: %2", name_, std::generic_category().message(code)));
    }
}

} // namespace schedscope
