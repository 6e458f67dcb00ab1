#include "snapshot/WatchEvents.h"

#include "model/Conditions.h"
#include "model/Strings.h"
#include "snapshot/PieceReader.h"
#include "snapshot/Shape.h"

namespace schedscope {
namespace {

/// kubectl does not say when an event came, so the latest time in its object stands for that.
Time latestStampIn(const Document& document) {
    constexpr std::string_view stamps[] = {"creationTimestamp", "lastTransitionTime", "lastHeartbeatTime",
                                           "lastUpdateTime",    "lastTimestamp",      "eventTime",
                                           "startTime",         "startedAt",          "finishedAt"};
    Time latest;
    for (const Document& item :
         document.type() == Document::Type::List ? document.items() : std::span<const Document>()) {
        latest = std::max(latest, latestStampIn(item));
    }
    for (const auto& [key, value] : document.isMapping() ? document.members() : std::span<const Document::Member>()) {
        if (contains(stamps, key.text())) {
            latest = std::max(latest, readTime(value).value_or(Time()));
        } else if (key.text() == "deletionTimestamp" && !value.isNull()) {
            const std::chrono::seconds grace(document["deletionGracePeriodSeconds"].integer());
            latest = std::max(latest, readTime(value).value_or(Time()) - grace);
        } else if (key.text() != "labels" && key.text() != "annotations" && key.text() != "spec") {
            latest = std::max(latest, latestStampIn(value));
        }
    }
    return latest;
}

} // namespace

bool isWatchEvent(const Document& document) {
    return document.isMapping() && !document.has("kind") &&
           ((document.has("type") && document["object"].isMapping()) ||
            (document.has("event") && document["resource"].isMapping()));
}

void addWatchEvent(FileContents& contents, const Document& event, const std::function<Origin()>& origin) {
    const bool isSimulators = event.has("event");
    const Document& object = event[isSimulators ? "resource" : "object"];
    const std::size_t type = isSimulators
                                 ? readChoice(event["event"], {"Add", "Update", "Delete"})
                                 : readChoice(event["type"], {"ADDED", "MODIFIED", "DELETED", "BOOKMARK", "ERROR"});
    const Document& metadata = object["metadata"];
    const auto kind = kindNamed(object["kind"].text(), object["apiVersion"].text(), metadata["name"].text());
    ++contents.objectCount;
    if (!kind || type > 2 || (kind == Kind::Event && !explainsMissingPods(object["reason"].text()))) {
        return;
    }
    contents.kinds.add(*kind);
    const auto stated = isSimulators ? readTime(event["time"]) : std::nullopt;
    WatchEvent read{*kind,
                    {metadata["namespace"].symbol(), require(metadata, "name").symbol()},
                    nullptr,
                    stated ? *stated : latestStampIn(object)};
    if (type != 2) {
        const bool isPlaced = kind == Kind::Pod && !object["spec"]["nodeName"].text().empty();
        const Document kept = Shape::inMemory(kind, isPlaced, read.id.second.view()).apply(object);
        try {
            read.object = decodeObject(*kind, kept);
            read.id = read.object->id();
        } catch (const BadValue& fault) {
            throw Error(originBelow(origin(), {{{isSimulators ? "resource" : "object", {}}}}).describe(kept, fault));
        }
        constexpr std::chrono::seconds longestLag(2);
        read.mayBeListed = type == 0 && (!stated || read.object->created + longestLag < *stated);
    }
    contents.dump.watched.push_back(std::move(read));
}

void settleWatch(Dump& dump) {
    const auto firstChange = std::ranges::find(dump.watched, false, &WatchEvent::mayBeListed);
    Time latest;
    std::ranges::for_each(dump.watched, [&](WatchEvent& event) { event.at = latest = std::max(latest, event.at); });
    if (firstChange != dump.watched.begin()) {
        std::transform(dump.watched.begin(), firstChange, std::back_inserter(dump.stored),
                       std::mem_fn(&WatchEvent::object));
        // The last of them stays, to say when the watch began.
        dump.watched.erase(dump.watched.begin(), firstChange - 1);
    }
}

} // namespace schedscope
