#pragma once

#include "snapshot/Files.h"

#include <cstdint>
#include <exception>
#include <memory>
#include <optional>

struct archive;

namespace schedscope {

enum class Packing : std::uint8_t {
    None,
    Gzip,
    /// xz, zstd, bzip2 or lz4.
    Compressed,
    /// tar or zip.
    Archive,
};

/// Enough of a file to tell its packing.
inline constexpr std::size_t packingHeadSize = 512;
Packing packingOf(std::string_view head);

/// Gives the bytes that a compressed file holds. Reading throws DamagedFile, at the end also for a wrong checksum.
ReadBytes decompressed(const InputFile& file, Packing packing);

/// libarchive over a stream. Its functions throw DamagedFile, and whatever the stream throws.
class ArchiveReader {
public:
    struct Entry {
        enum class Type : std::uint8_t { File, Link, Other };

        std::string path;
        Type type;
        std::uint64_t size;
    };

    /// A file that is only compressed reads as one entry.
    ArchiveReader(const InputFile& file, Packing packing);

    std::optional<Entry> next();
    std::size_t read(char* buffer, std::size_t size);
    /// Tells damage to the archive from damage to one of its files.
    bool hasFailed() const { return hasFailed_; }

private:
    void check(bool succeeded);

    InputFile file_;
    std::string block_;
    /// No exception may cross libarchive, so one is kept here and thrown on the other side.
    std::exception_ptr pending_;
    bool hasFailed_ = false;
    std::unique_ptr<archive, int (*)(archive*)> handle_;
};

} // namespace schedscope
