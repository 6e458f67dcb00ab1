#include "history/Frames.h"

#include <absl/cleanup/cleanup.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#include <zlib.h>

#include <cstring>
#include <fstream>

namespace schedscope::history {
namespace {

constexpr int gzipWindow = MAX_WBITS + 16;
constexpr std::size_t chunk = std::size_t{1} << 16U;

Error failureOf(const std::string& path) {
    return Error(Text::join({path, std::strerror(errno)}, ": "));
}

} // namespace

std::int64_t readFrames(const std::string& path, const std::function<void(std::string_view)>& take) {
    // No frame that the recorder writes comes near this.
    constexpr std::size_t largestFrame = std::size_t{64} << 20U;
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        throw failureOf(path);
    }
    z_stream stream{};
    inflateInit2(&stream, gzipWindow);
    const absl::Cleanup end = [&] { inflateEnd(&stream); };
    std::string input(chunk, 0);
    std::string output(chunk, 0);
    std::string text;
    std::int64_t whole = 0;
    for (int status = Z_OK; status != Z_BUF_ERROR;) {
        if (stream.avail_in == 0) {
            stream.next_in = reinterpret_cast<Bytef*>(input.data());
            stream.avail_in = file.read(input.data(), chunk).gcount();
        }
        stream.next_out = reinterpret_cast<Bytef*>(output.data());
        stream.avail_out = chunk;
        status = inflate(&stream, Z_NO_FLUSH);
        text.append(output, 0, chunk - stream.avail_out);
        if (status == Z_STREAM_END) {
            whole += static_cast<std::int64_t>(stream.total_in);
            take(std::exchange(text, {}));
            inflateReset(&stream);
        } else if ((status != Z_OK && status != Z_BUF_ERROR) || text.size() > largestFrame) {
            throw Damage(Text::tr("%1: it is damaged after byte %2, up to which it can be read", path, whole));
        }
    }
    return whole;
}

FrameWriter::FrameWriter(std::string path)
    : path_(std::move(path)), descriptor_(open(path_.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600)) {
    if (descriptor_ < 0) {
        throw failureOf(path_);
    }
    absl::Cleanup unlessOpened = [this] { close(descriptor_); };
    if (flock(descriptor_, LOCK_EX | LOCK_NB) != 0) {
        throw Error(Text::tr("%1: another recorder writes to it", path_));
    }
    if (ftruncate(descriptor_, readFrames(path_, [](std::string_view) {})) != 0) {
        throw failureOf(path_);
    }
    std::move(unlessOpened).Cancel();
}

FrameWriter::~FrameWriter() {
    close(descriptor_);
}

std::string frameOf(std::string_view text) {
    z_stream stream{};
    deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzipWindow, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY);
    std::string frame(deflateBound(&stream, text.size()), 0);
    stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(text.data()));
    stream.avail_in = text.size();
    stream.next_out = reinterpret_cast<Bytef*>(frame.data());
    stream.avail_out = frame.size();
    deflate(&stream, Z_FINISH);
    frame.resize(stream.total_out);
    deflateEnd(&stream);
    return frame;
}

void FrameWriter::append(std::string_view frame) {
    for (std::string_view rest = frame; !rest.empty();) {
        const ssize_t written = write(descriptor_, rest.data(), rest.size());
        if (written < 0) {
            throw failureOf(path_);
        }
        rest.remove_prefix(written);
    }
}

} // namespace schedscope::history
