#include "snapshot/Files.h"

#include "model/Strings.h"
#include "snapshot/Faults.h"
#include "snapshot/Limits.h"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <filesystem>
#include <system_error>

namespace schedscope {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t blockSize = std::size_t{256} * 1024;

std::string withoutGz(std::string_view path) {
    takeSuffix(path, ".gz");
    return std::string(path);
}

bool isArchiveName(std::string_view path) {
    return path.ends_with(".tar") || path.ends_with(".tar.gz") || path.ends_with(".tgz") || path.ends_with(".zip");
}

/// A plain file reads as an archive with one entry.
class Archive {
public:
    explicit Archive(std::string name) : name_(std::move(name)) {
        archive_read_support_filter_gzip(handle());
        archive_read_support_format_tar(handle());
        archive_read_support_format_zip(handle());
        archive_read_support_format_empty(handle());
        archive_read_support_format_raw(handle());
    }

    /// Standard input for a null path.
    void open(const char* path) { check(archive_read_open_filename(handle(), path, blockSize)); }

    void open(ReadBytes source) {
        source_ = std::move(source);
        block_.resize(blockSize);
        check(archive_read_open(handle(), this, nullptr, pull, nullptr));
    }

    archive_entry* next() {
        archive_entry* entry = nullptr;
        const int status = archive_read_next_header(handle(), &entry);
        check(status);
        return status == ARCHIVE_EOF ? nullptr : entry;
    }

    std::size_t read(char* buffer, std::size_t size) {
        const la_ssize_t count = archive_read_data(handle(), buffer, size);
        check(count < 0 ? ARCHIVE_FATAL : ARCHIVE_OK);
        return static_cast<std::size_t>(count);
    }

    const std::string& name() const { return name_; }
    bool isPlain() const { return archive_format(handle()) == ARCHIVE_FORMAT_RAW; }
    std::uint64_t consumed() const { return static_cast<std::uint64_t>(archive_filter_bytes(handle(), -1)); }

private:
    archive* handle() const { return handle_.get(); }

    /// No exception may cross libarchive, so one is kept here and thrown on the other side.
    static la_ssize_t pull(archive* /*handle*/, void* data, const void** block) {
        auto& self = *static_cast<Archive*>(data);
        *block = self.block_.data();
        try {
            return static_cast<la_ssize_t>(self.source_(self.block_.data(), self.block_.size()));
        } catch (...) {
            self.pending_ = std::current_exception();
            return ARCHIVE_FATAL;
        }
    }

    void check(int status) {
        if (pending_) {
            std::rethrow_exception(std::exchange(pending_, nullptr));
        }
        if (status < ARCHIVE_WARN) {
            const char* cause = archive_error_string(handle());
            const bool isSystemError = archive_filter_count(handle()) == 0 && archive_errno(handle()) > 0;
            throw ArchiveError(isSystemError
                                   ? Text::join({name_, std::generic_category().message(archive_errno(handle()))}, ": ")
                                   : Text::tr("%1: damaged or cut short: %2", name_, cause == nullptr ? "?" : cause));
        }
    }

    std::string name_;
    ReadBytes source_;
    std::string block_;
    std::exception_ptr pending_;
    std::unique_ptr<archive, decltype(&archive_read_free)> handle_{archive_read_new(), archive_read_free};
};

class Walk {
public:
    explicit Walk(const FileVisitor& visitor) : visitor_(visitor) {}

    void visitSource(const std::string& source) {
        std::error_code ignored;
        if (source != "-" && fs::is_directory(source, ignored)) {
            visitFolder(source);
        } else {
            totalBytes_ = fs::is_regular_file(source, ignored) ? fs::file_size(source, ignored) : 0;
            visitFile(source, source, false);
        }
    }

private:
    bool isWanted(const std::string& path) const { return isArchiveName(path) || visitor_.wants(withoutGz(path)); }

    void visitFolder(const fs::path& folder) {
        // With the folder's own place, since the user may have named one inside a bundle.
        const fs::path root = fs::absolute(folder);
        std::vector<fs::path> files;
        try {
            for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
                if (entry.is_regular_file() &&
                    isWanted((root / entry.path().lexically_relative(folder)).lexically_normal().generic_string())) {
                    files.push_back(entry.path());
                    totalBytes_ += entry.file_size();
                }
            }
        } catch (const fs::filesystem_error& error) {
            throw ArchiveError(Text::join(
                {error.path1().empty() ? folder.string() : error.path1().string(), error.code().message()}, ": "));
        }
        std::ranges::sort(files);
        for (const fs::path& file : files) {
            try {
                visitFile(file.string(), fs::absolute(file).lexically_normal().generic_string(), true);
            } catch (const ArchiveError& error) {
                visitor_.failed(file.string(), error);
            }
        }
    }

    void visitFile(const std::string& file, const std::string& path, bool isInBundle) {
        Archive archive(file == "-" ? "standard input" : file);
        archive.open(file == "-" ? nullptr : file.c_str());
        outermost_ = &archive;
        unpackedBytes_ = 0;
        visitEntries(archive, path, isInBundle, 1);
        doneBytes_ += archive.consumed();
    }

    void visitEntries(Archive& archive, const std::string& path, bool isInBundle, int depth) {
        const ReadBytes read = [&](char* buffer, std::size_t size) {
            const std::size_t count = archive.read(buffer, size);
            account(count);
            return count;
        };
        while (archive_entry* entry = archive.next()) {
            if (archive.isPlain()) {
                visitor_.read({archive.name(), withoutGz(path), isInBundle, read});
                return;
            }
            const char* entryName = archive_entry_pathname(entry);
            const std::string inner = entryName == nullptr ? "" : entryName;
            checkUnpacked(unpackedBytes_ + static_cast<std::uint64_t>(archive_entry_size(entry)));
            if (archive_entry_filetype(entry) != AE_IFREG || !isWanted(inner)) {
                drain(read);
            } else if (!isArchiveName(inner) && !inner.ends_with(".gz")) {
                visitor_.read({archive.name() + '/' + inner, inner, true, read});
                drain(read);
            } else if (depth < limits::archiveDepth) {
                Archive nested(archive.name() + '/' + inner);
                nested.open(read);
                visitEntries(nested, inner, true, depth + 1);
            } else {
                throw ArchiveError(
                    Text::tr("%1: archives are nested more than %2 deep", archive.name(), limits::archiveDepth));
            }
        }
    }

    /// Reads rather than skips, so that the limits and Cancel hold for what nobody wants too.
    void drain(const ReadBytes& read) {
        scratch_.resize(blockSize);
        while (read(scratch_.data(), scratch_.size()) > 0) {
        }
    }

    void checkUnpacked(std::uint64_t bytes) const {
        if (bytes > limits::unpackedBytes) {
            throw ArchiveError(Text::tr("%1: unpacks to more than the limit of %2 MiB", outermost_->name(),
                                        limits::unpackedBytes / limits::mebibyte));
        }
    }

    void account(std::size_t bytes) {
        unpackedBytes_ += bytes;
        checkUnpacked(unpackedBytes_);
        if (unpackedBytes_ > limits::ratioFromBytes &&
            unpackedBytes_ / limits::unpackedRatio > outermost_->consumed()) {
            throw ArchiveError(Text::tr("%1: unpacks to more than the limit of %2 times its size", outermost_->name(),
                                        limits::unpackedRatio));
        }
        if (visitor_.progress) {
            const auto done = static_cast<double>(doneBytes_ + outermost_->consumed());
            visitor_.progress(totalBytes_ == 0 ? 0 : std::min(1.0, done / static_cast<double>(totalBytes_)));
        }
    }

    const FileVisitor& visitor_;
    const Archive* outermost_ = nullptr;
    std::string scratch_;
    std::uint64_t totalBytes_ = 0;
    std::uint64_t doneBytes_ = 0;
    std::uint64_t unpackedBytes_ = 0;
};

} // namespace

ReadBytes readerOf(std::string_view bytes) {
    return [bytes](char* buffer, std::size_t size) mutable {
        const std::size_t count = bytes.copy(buffer, size);
        bytes.remove_prefix(count);
        return count;
    };
}

void visitFiles(const std::string& source, const FileVisitor& visitor) {
    Walk(visitor).visitSource(source);
}

} // namespace schedscope
