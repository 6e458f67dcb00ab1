#include "snapshot/Save.h"

#include "model/Json.h"
#include "snapshot/Shape.h"
#include "snapshot/SnapshotHeader.h"
#include "snapshot/YamlWriter.h"

#include <unistd.h>
#include <zlib.h>

#include <cerrno>
#include <filesystem>

namespace schedscope {
namespace {

namespace fs = std::filesystem;

/// A temporary file beside the target, which takes the target's place once it is complete.
class AtomicFile {
public:
    AtomicFile(const std::string& path, bool isGzipped) : name_(path) {
        std::error_code error;
        target_ = fs::weakly_canonical(path, error).string();
        check(!error, error.value());
        if (fs::exists(target_, error) && !fs::is_regular_file(target_, error)) {
            throw Error(Text::tr("%1: cannot save: it is not a regular file", name_));
        }
        temporary_ = target_ + ".XXXXXX";
        descriptor_ = mkstemp(temporary_.data());
        check(descriptor_ >= 0, errno);
        stream_ = gzdopen(dup(descriptor_), isGzipped ? "wb" : "wbT");
    }
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;
    ~AtomicFile() {
        gzclose(stream_);
        close(descriptor_);
        std::error_code ignored;
        fs::remove(temporary_, ignored);
    }

    void write(std::string_view text) {
        const bool written = gzfwrite(text.data(), 1, text.size(), stream_) == text.size();
        check(written, errno);
    }

    void commit() {
        const bool complete = gzclose(std::exchange(stream_, nullptr)) == Z_OK && fsync(descriptor_) == 0;
        check(complete, errno);
        std::error_code error;
        if (const fs::file_status old = fs::status(target_, error); fs::exists(old)) {
            fs::permissions(temporary_, old.permissions(), error);
        }
        fs::rename(temporary_, target_, error);
        check(!error, error.value());
    }

private:
    void check(bool succeeded, int code) const {
        if (!succeeded) {
            throw Error(Text::tr("%1: cannot save: %2", name_, std::generic_category().message(code)));
        }
    }

    std::string name_;
    std::string target_;
    std::string temporary_;
    int descriptor_ = -1;
    gzFile stream_ = nullptr;
};

} // namespace

void saveSnapshot(const Cluster& cluster, const Document& configuration,
                  std::span<const std::string_view> pluginAnnotations, const std::string& path) {
    const bool isJson = path.ends_with(".json") || path.ends_with(".json.gz");
    AtomicFile file(path, path.ends_with(".gz"));
    const auto prune = savedForm(pluginAnnotations);
    const auto writeItem = [&](const Document& item, std::string_view separator) {
        file.write(isJson ? std::string(separator) + toJson(item) : toYaml(Document::list({item})));
    };

    // `kind` comes last, as kubectl writes it, so that a file that was cut short shows.
    file.write(isJson ? R"({"apiVersion":"v1","items":[)" : "apiVersion: v1\nitems:\n");
    writeItem(makeSnapshotHeader(cluster, configuration), "\n");
    for (const KindInfo& info : allKinds()) {
        for (const Object* object : cluster.all(info.kind)) {
            writeItem(prune(*object), ",\n");
        }
    }
    file.write(isJson ? "\n],\"kind\":\"List\"}\n" : "kind: List\n");
    file.commit();
}

} // namespace schedscope
