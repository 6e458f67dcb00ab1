#include "snapshot/Unpacking.h"

#include "snapshot/Faults.h"

#include <archive.h>
#include <archive_entry.h>
#include <zlib.h>

#include <algorithm>
#include <utility>

namespace schedscope {
namespace {

constexpr std::size_t packedBlockSize = std::size_t{64} * 1024;

[[noreturn]] void throwDamaged(const std::string& name, const char* cause) {
    throw DamagedFile(Text::tr("%1: damaged or cut short: %2", name, cause == nullptr ? "?" : cause));
}

/// libarchive reads gzip too, but never looks at its checksum.
class GzipReader {
public:
    explicit GzipReader(InputFile file) : file_(std::move(file)) {
        constexpr int withGzipHeader = 16;
        if (inflateInit2(&stream_, MAX_WBITS + withGzipHeader) != Z_OK) {
            throw std::bad_alloc();
        }
    }
    GzipReader(const GzipReader&) = delete;
    GzipReader& operator=(const GzipReader&) = delete;
    ~GzipReader() { inflateEnd(&stream_); }

    std::size_t read(char* buffer, std::size_t size) {
        stream_.next_out = reinterpret_cast<Bytef*>(buffer);
        stream_.avail_out = static_cast<uInt>(size);
        while (stream_.avail_out > 0 && (isInMember_ || startMember())) {
            refill();
            const int status = inflate(&stream_, Z_NO_FLUSH);
            if (status != Z_OK && status != Z_STREAM_END) {
                throwDamaged(file_.name, status == Z_BUF_ERROR ? "unexpected end of file" : stream_.msg);
            }
            isInMember_ = status == Z_OK;
        }
        return size - stream_.avail_out;
    }

private:
    bool refill() {
        if (stream_.avail_in == 0) {
            stream_.next_in = reinterpret_cast<Bytef*>(block_.data());
            stream_.avail_in = static_cast<uInt>(file_.read(block_.data(), block_.size()));
        }
        return stream_.avail_in > 0;
    }

    /// A file may hold several members, and be padded with zeros.
    bool startMember() {
        while (refill() && *stream_.next_in == 0) {
            ++stream_.next_in;
            --stream_.avail_in;
        }
        return stream_.avail_in > 0 && inflateReset(&stream_) == Z_OK;
    }

    InputFile file_;
    std::string block_ = std::string(packedBlockSize, '\0');
    z_stream stream_{};
    bool isInMember_ = true;
};

} // namespace

Packing packingOf(std::string_view head) {
    struct Signature {
        std::size_t offset;
        std::string_view bytes;
        Packing packing;
    };
    static constexpr Signature signatures[] = {
        {0, "\x1F\x8B", Packing::Gzip},
        {0, "\xFD\x37zXZ", Packing::Compressed},
        {0, "\x28\xB5\x2F\xFD", Packing::Compressed},
        {0, "\x04\x22\x4D\x18", Packing::Compressed},
        {4, "1AY&SY", Packing::Compressed},
        {0, "PK\x03\x04", Packing::Archive},
        {257, {"ustar\0", 6}, Packing::Archive},
        {257, {"ustar  \0", 8}, Packing::Archive},
    };
    for (const auto& [offset, bytes, packing] : signatures) {
        if (head.substr(std::min(offset, head.size())).starts_with(bytes)) {
            return packing;
        }
    }
    return Packing::None;
}

ReadBytes decompressed(const InputFile& file, Packing packing) {
    const auto readingFrom = [](auto reader) -> ReadBytes {
        return [reader](char* buffer, std::size_t size) { return reader->read(buffer, size); };
    };
    if (packing == Packing::Gzip) {
        return readingFrom(std::make_shared<GzipReader>(file));
    }
    const auto reader = std::make_shared<ArchiveReader>(file, packing);
    return reader->next() ? readingFrom(reader) : readerOf({});
}

ArchiveReader::ArchiveReader(const InputFile& file, Packing packing)
    : file_(file), block_(packedBlockSize, '\0'), handle_(archive_read_new(), archive_read_free) {
    archive* handle = handle_.get();
    if (packing == Packing::Archive) {
        archive_read_support_format_tar(handle);
        archive_read_support_format_zip(handle);
        // Or a header of zeros would pass for the end, and hide the files after it.
        archive_read_set_format_option(handle, "tar", "read_concatenated_archives", "1");
    } else {
        archive_read_support_filter_xz(handle);
        archive_read_support_filter_zstd(handle);
        archive_read_support_filter_bzip2(handle);
        archive_read_support_filter_lz4(handle);
        archive_read_support_format_empty(handle);
        archive_read_support_format_raw(handle);
    }
    const auto pull = [](archive* /*handle*/, void* data, const void** block) -> la_ssize_t {
        auto& self = *static_cast<ArchiveReader*>(data);
        *block = self.block_.data();
        try {
            return static_cast<la_ssize_t>(self.file_.read(self.block_.data(), self.block_.size()));
        } catch (...) {
            self.pending_ = std::current_exception();
            return ARCHIVE_FATAL;
        }
    };
    check(archive_read_open(handle, this, nullptr, pull, nullptr) == ARCHIVE_OK);
    if (packing == Packing::Compressed && archive_filter_code(handle, 0) == ARCHIVE_FILTER_NONE) {
        throwDamaged(file_.name, "incorrect header");
    }
}

std::optional<ArchiveReader::Entry> ArchiveReader::next() {
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(handle_.get(), &entry);
    // ARCHIVE_RETRY is a damaged header, after which a file is lost.
    check(status == ARCHIVE_OK || status == ARCHIVE_WARN || status == ARCHIVE_EOF);
    if (status == ARCHIVE_EOF) {
        return std::nullopt;
    }
    const char* path = archive_entry_pathname(entry);
    Entry result{path == nullptr ? "" : path, Entry::Type::Other,
                 static_cast<std::uint64_t>(archive_entry_size(entry))};
    if (archive_entry_filetype(entry) == AE_IFREG) {
        result.type = Entry::Type::File;
    } else if (archive_entry_filetype(entry) == AE_IFLNK) {
        result.type = Entry::Type::Link;
    }
    return result;
}

std::size_t ArchiveReader::read(char* buffer, std::size_t size) {
    const la_ssize_t count = archive_read_data(handle_.get(), buffer, size);
    check(count >= 0);
    return static_cast<std::size_t>(count);
}

void ArchiveReader::check(bool succeeded) {
    hasFailed_ = hasFailed_ || pending_ || !succeeded;
    if (pending_) {
        std::rethrow_exception(pending_);
    }
    if (!succeeded) {
        throwDamaged(file_.name, archive_error_string(handle_.get()));
    }
}

} // namespace schedscope
