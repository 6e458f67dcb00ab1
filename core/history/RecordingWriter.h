#pragma once

#include "history/Recording.h"
#include "model/Cluster.h"

namespace schedscope::history {

/// Makes the frames of a recording, with only what a snapshot keeps of each object.
class RecordingWriter {
public:
    using Sink = std::function<void(std::string_view frame)>;

    RecordingWriter(Sink sink, std::span<const std::string_view> pluginAnnotations, bool isRedacted);

    /// Starts a file, or goes on with one after a gap.
    void list(const Cluster& cluster, Time at);
    /// Either may be null. Nothing is written if what is kept of them is the same.
    void change(const Object* before, const Object* after, Time at, bool isAfterGap = false);
    /// Empty once it is over.
    void noteTrouble(const Text& trouble, Time at);
    void noteAlive(Time at);
    void flush();

    Time lastWritten() const { return lastWritten_; }

private:
    void add(Time at, std::string_view key, const Document& value, bool isAfterGap = false);

    Sink sink_;
    std::function<Document(const Object&)> shareable_;
    bool isRedacted_;
    std::string lines_;
    Time lastWritten_;
};

/// `start` is the recording's first cluster. An old file stays whole unless the new one is. Throws Error.
void saveRecording(const Cluster& start, const Recording& recording,
                   std::span<const std::string_view> pluginAnnotations, const std::string& path, bool isRedacted);

} // namespace schedscope::history
