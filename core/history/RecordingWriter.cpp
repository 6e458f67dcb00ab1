#include "history/RecordingWriter.h"

#include "history/Frames.h"
#include "history/RecordingFile.h"
#include "model/Json.h"
#include "model/Strings.h"
#include "snapshot/OutputFile.h"
#include "snapshot/Save.h"
#include "snapshot/SnapshotHeader.h"

#include <fmt/format.h>

namespace schedscope::history {

RecordingWriter::RecordingWriter(Sink sink, std::span<const std::string_view> pluginAnnotations, bool isRedacted)
    : sink_(std::move(sink)), shareable_(shareableForm(pluginAnnotations)), isRedacted_(isRedacted) {}

void RecordingWriter::list(const Cluster& cluster, Time at) {
    sink_(frameOf(std::string(isRedacted_ ? redactedMark : recordingMark) + '\n'));
    add(at, "listing", makeSnapshotHeader(cluster, {}));
    for (const KindInfo& info : allKinds()) {
        std::ranges::for_each(cluster.all(info.kind), [&](const Object* object) { change(nullptr, object, at); });
    }
    add(at, "listed", true);
    flush();
}

void RecordingWriter::change(const Object* before, const Object* after, Time at, bool isAfterGap) {
    const Document old = before == nullptr ? Document() : shareable_(*before);
    const Document now = after == nullptr ? Document() : shareable_(*after);
    const auto unversioned = [](const Document& each) { return each.with({"metadata", "resourceVersion"}, {}); };
    if (!now.isNull() && (old.isNull() || unversioned(old) != unversioned(now))) {
        add(at, "put", now, isAfterGap);
    } else if (now.isNull() && !old.isNull()) {
        add(at, "delete",
            Document::mapping({{"apiVersion", old["apiVersion"]}, {"kind", old["kind"]}})
                .with({"metadata", "name"}, old["metadata"]["name"])
                .with({"metadata", "namespace"}, before->ns.empty() ? Document() : before->ns),
            isAfterGap);
    }
}

void RecordingWriter::noteTrouble(const Text& trouble, Time at) {
    add(at, "trouble", withoutSecretsInUrls(trouble.str()));
}

void RecordingWriter::noteAlive(Time at) {
    add(at, "alive", true);
}

void RecordingWriter::add(Time at, std::string_view key, const Document& value, bool isAfterGap) {
    constexpr std::size_t fullFrame = std::size_t{4} << 20U;
    lastWritten_ = at;
    lines_ += fmt::format("{{\"at\":\"{}\",{}\"{}\":{}}}\n", formatTime(at), isAfterGap ? "\"afterGap\":true," : "",
                          key, toJson(value));
    if (lines_.size() > fullFrame) {
        flush();
    }
}

void RecordingWriter::flush() {
    if (!lines_.empty()) {
        sink_(frameOf(std::exchange(lines_, {})));
    }
}

void saveRecording(const Cluster& start, const Recording& recording,
                   std::span<const std::string_view> pluginAnnotations, const std::string& path, bool isRedacted) {
    OutputFile file(path, false);
    RecordingWriter writer([&](std::string_view frame) { file.write(frame); }, pluginAnnotations, isRedacted);
    writer.list(start, recording.begin());
    auto next = recording.transitions.begin();
    const auto writeUntil = [&](Time moment) {
        for (; next != recording.transitions.end() && next->at <= moment; ++next) {
            writer.change(next->before.get(), next->after.get(), next->at, next->isAfterGap);
        }
    };
    for (const Gap& gap : recording.gaps) {
        writeUntil(gap.from);
        writer.noteTrouble(gap.reason, gap.from);
        writeUntil(gap.until);
        if (!gap.isOpen) {
            writer.noteTrouble({}, gap.until);
        }
    }
    writeUntil(recording.end);
    writer.noteAlive(recording.end);
    writer.flush();
    file.commit();
}

} // namespace schedscope::history
