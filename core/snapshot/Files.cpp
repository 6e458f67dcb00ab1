#include "snapshot/Files.h"

#include "model/Strings.h"
#include "snapshot/Faults.h"
#include "snapshot/Limits.h"
#include "snapshot/Unpacking.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <system_error>

namespace schedscope {
namespace {

namespace fs = std::filesystem;

std::string withoutCompressionEnding(std::string_view path) {
    for (const std::string_view ending : {".gz", ".xz", ".zst", ".zstd", ".bz2", ".lz4"}) {
        takeSuffix(path, ending);
    }
    return std::string(path);
}

bool isArchiveName(std::string_view path) {
    return path.ends_with(".tar") || path.ends_with(".tgz") || path.ends_with(".zip");
}

/// How far inside the file on disk a stream is.
struct PackingDepth {
    int archives = 0;
    /// Archives and compressions.
    std::size_t layers = 0;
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
    bool isWanted(std::string_view path) const {
        const std::string plain = withoutCompressionEnding(path);
        return isArchiveName(plain) || visitor_.wants(plain);
    }

    bool isChosen(const fs::path& belowFolder) const {
        return visitor_.entries.empty() || std::ranges::count(visitor_.entries, belowFolder.begin()->string()) > 0;
    }

    void skipLink(const std::string& name) const {
        if (visitor_.skippedLink) {
            visitor_.skippedLink(name);
        }
    }

    void visitFolder(const fs::path& folder) {
        // With the folder's own place, since the user may have named one inside a bundle.
        const auto pathOf = [](const fs::path& file) { return fs::absolute(file).lexically_normal().generic_string(); };
        std::vector<fs::path> files;
        try {
            for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
                if (!isChosen(entry.path().lexically_relative(folder)) || !isWanted(pathOf(entry.path()))) {
                    continue;
                }
                if (entry.is_regular_file()) {
                    files.push_back(entry.path());
                    totalBytes_ += entry.file_size();
                } else if (entry.is_symlink()) {
                    skipLink(entry.path().string());
                }
            }
        } catch (const fs::filesystem_error& error) {
            throw ArchiveError(Text::join(
                {error.path1().empty() ? folder.string() : error.path1().string(), error.code().message()}, ": "));
        }
        std::ranges::sort(files);
        for (const fs::path& file : files) {
            try {
                visitFile(file.string(), pathOf(file), true);
            } catch (const ArchiveError& error) {
                visitor_.failed(file.string(), error);
            }
            std::error_code ignored;
            doneBytes_ += fs::file_size(file, ignored);
        }
    }

    void visitFile(const std::string& file, const std::string& path, bool isInBundle) {
        name_ = file == "-" ? "standard input" : file;
        bytesOfLayer_ = {};
        const std::unique_ptr<std::FILE, int (*)(std::FILE*)> opened(
            file == "-" ? nullptr : std::fopen(file.c_str(), "rbe"), std::fclose);
        std::FILE* stream = file == "-" ? stdin : opened.get();
        const auto check = [&](bool succeeded) {
            if (const int code = errno; !succeeded) {
                throw ArchiveError(Text::join({name_, std::generic_category().message(code)}, ": "));
            }
        };
        check(stream != nullptr);
        const auto read = [&](char* buffer, std::size_t size) {
            const std::size_t count = std::fread(buffer, 1, size, stream);
            check(std::ferror(stream) == 0);
            return count;
        };
        visitStream({name_, withoutCompressionEnding(path), isInBundle, counted(read, {})}, {});
    }

    /// What a stream holds is told by its first bytes.
    void visitStream(const InputFile& file, PackingDepth depth) {
        std::string head(packingHeadSize, '\0');
        head.resize(file.read(head.data(), head.size()));
        const ReadBytes readHead = readerOf(head);
        const InputFile whole{file.name, file.path, file.isInBundle, [&](char* buffer, std::size_t size) {
                                  const std::size_t count = readHead(buffer, size);
                                  return count == size ? count : count + file.read(buffer + count, size - count);
                              }};
        Packing packing = packingOf(head);
        if (packing == Packing::None && isArchiveName(file.path) && hasPart(head, {"\0", 1})) {
            packing = Packing::Archive; // The oldest tar has no signature, and a damaged one may have lost it.
        }
        if (packing == Packing::None) {
            visitor_.read(whole);
            return;
        }
        depth.archives += packing == Packing::Archive ? 1 : 0;
        if (depth.archives > limits::archiveDepth || ++depth.layers == bytesOfLayer_.size()) {
            throw ArchiveError(Text::tr("%1: archives are nested more than %2 deep", name_, limits::archiveDepth));
        }
        if (packing == Packing::Archive) {
            visitEntries(whole, depth);
        } else {
            visitCompressed({file.name, file.path, file.isInBundle, counted(decompressed(whole, packing), depth)},
                            depth);
        }
    }

    void visitCompressed(const InputFile& file, PackingDepth depth) {
        try {
            visitStream(file, depth);
        } catch (const ArchiveError&) {
            throw;
        } catch (const Error&) {
            drain(file.read); // If the checksum is wrong, that is the cause.
            throw;
        }
    }

    void visitEntries(const InputFile& file, PackingDepth depth) {
        using Type = ArchiveReader::Entry::Type;
        ArchiveReader archive(file, Packing::Archive);
        const ReadBytes read =
            counted([&](char* buffer, std::size_t size) { return archive.read(buffer, size); }, depth);
        while (const auto entry = archive.next()) {
            checkUnpacked(bytesOfLayer_[depth.layers] + entry->size);
            const std::string name = file.name + '/' + entry->path;
            try {
                if (entry->type == Type::File && isWanted(entry->path)) {
                    visitStream({name, withoutCompressionEnding(entry->path), true, read}, depth);
                } else if (entry->type == Type::Link && isWanted(entry->path)) {
                    skipLink(name);
                }
            } catch (const DamagedFile& error) {
                if (archive.hasFailed()) {
                    throw;
                }
                visitor_.failed(name, error);
            }
            drain(read);
        }
        drain(file.read); // Up to the checksum, if it is compressed.
    }

    /// Reads rather than skips, so that the limits and Cancel hold for what nobody wants too.
    void drain(const ReadBytes& read) {
        scratch_.resize(std::size_t{256} * 1024);
        while (read(scratch_.data(), scratch_.size()) > 0) {
        }
    }

    ReadBytes counted(ReadBytes read, PackingDepth depth) {
        return [this, read = std::move(read), depth](char* buffer, std::size_t size) {
            const std::size_t count = read(buffer, size);
            account(bytesOfLayer_[depth.layers] += count);
            return count;
        };
    }

    void checkUnpacked(std::uint64_t bytes) const {
        if (bytes > limits::unpackedBytes) {
            throw ArchiveError(Text::tr("%1: unpacks to more than the limit of %2 MiB", name_,
                                        limits::unpackedBytes / limits::mebibyte));
        }
    }

    void account(std::uint64_t unpacked) const {
        const std::uint64_t consumed = bytesOfLayer_.front();
        checkUnpacked(unpacked);
        if (unpacked > limits::ratioFromBytes && unpacked / limits::unpackedRatio > consumed) {
            throw ArchiveError(
                Text::tr("%1: unpacks to more than the limit of %2 times its size", name_, limits::unpackedRatio));
        }
        if (visitor_.progress) {
            const auto done = static_cast<double>(doneBytes_ + consumed);
            visitor_.progress(totalBytes_ == 0 ? 0 : std::min(1.0, done / static_cast<double>(totalBytes_)));
        }
    }

    const FileVisitor& visitor_;
    std::string scratch_;
    std::uint64_t totalBytes_ = 0;
    std::uint64_t doneBytes_ = 0;

    // Of the file on disk that is being read. Each archive may be compressed, and so may the innermost file.
    std::string name_;
    std::array<std::uint64_t, 2 * limits::archiveDepth + 2> bytesOfLayer_{};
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
