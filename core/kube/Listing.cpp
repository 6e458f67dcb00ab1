#include "kube/Listing.h"

#include "kube/Waiting.h"
#include "model/Strings.h"
#include "snapshot/JsonParser.h"

#include <fmt/format.h>

#include <future>

namespace schedscope {
namespace {

constexpr int pageSize = 500;

/// Calls `progress` while it waits, and passes on its Cancelled once the work has stopped.
template <class Result>
Result await(std::future<Result>& future, std::stop_source& stop, const Progress& progress, double done) {
    try {
        while (future.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
            if (progress) {
                progress(done);
            }
        }
        return future.get();
    } catch (const ApiError& error) {
        if (error.status != http::forbidden && error.status != http::notFound) {
            stop.request_stop();
        }
        throw;
    } catch (...) {
        stop.request_stop();
        throw;
    }
}

bool mayListAllPods(ApiClient& client, const std::stop_token& stop) {
    try {
        client.getText(pathOf(Kind::Pod) + "?limit=1", stop);
    } catch (const ApiError& error) {
        return error.status != http::forbidden;
    }
    return true;
}

} // namespace

std::string Collection::query() const {
    return pathOf(kind, ns, {}, apiVersion) + (kind == Kind::Event ? "?fieldSelector=reason%3DFailedScheduling&" : "?");
}

Document Collection::parse(JsonParser& parser, std::string_view json, std::string_view objectsKey) const {
    return parser.parse(json, {.chooseShape =
                                   [this](const ObjectSummary& summary) {
                                       return &Shape::inMemory(kind, kind == Kind::Pod && summary.isPlacedPod);
                                   },
                               .objectsKey = objectsKey});
}

ObjectPtr Collection::decode(const Document& item) const {
    const Document whole = item.withDefault({"kind"}, infoOf(kind).name).withDefault({"apiVersion"}, apiVersion);
    try {
        return decodeObject(kind, whole);
    } catch (const BadValue& fault) {
        throw Error(Origin{fmt::format("{} {}", infoOf(kind).name, whole["metadata"]["name"].text()), {}}.describe(
            whole, fault));
    }
}

std::vector<ObjectPtr> Collection::list(ApiClient& client, std::vector<Text>& warnings, const std::stop_token& stop) {
    JsonParser parser;
    std::vector<ObjectPtr> objects;
    for (std::string path = query() + fmt::format("limit={}", pageSize); !path.empty();) {
        Document page;
        try {
            page = parse(parser, client.getText(path, stop), "items");
        } catch (const ApiError& error) {
            // The moment of the first page has been compacted away, and could be again: take it all at once.
            if (error.status != http::gone || path == query()) {
                throw;
            }
            objects.clear();
            path = query();
            continue;
        }
        for (const Document& item : page["items"].items()) {
            try {
                objects.push_back(decode(item));
            } catch (const Error& error) {
                warnings.push_back(error.text());
            }
        }
        resourceVersion = page["metadata"]["resourceVersion"].text();
        const std::string_view next = page["metadata"]["continue"].text();
        path = next.empty() ? "" : fmt::format("{}limit={}&continue={}", query(), pageSize, urlEncoded(next));
    }
    return objects;
}

std::vector<ObjectPtr> Collection::listFirstServed(std::span<const std::string> apiVersions, ApiClient& client,
                                                   std::vector<Text>& warnings, const std::stop_token& stop) {
    for (;; apiVersions = apiVersions.subspan(1)) {
        apiVersion = apiVersions.front();
        try {
            return list(client, warnings, stop);
        } catch (const ApiError& error) {
            if (error.status != http::notFound || apiVersions.size() == 1) {
                throw;
            }
        }
    }
}

Listing Listing::take(ApiClient& client, std::span<const Kind> kinds, const Symbol& ns, const Progress& progress) {
    Listing listing;
    Dump& dump = listing.dump;
    std::stop_source stop;
    auto firstContact = std::async(std::launch::async, [&] {
        return std::pair{client.serverVersion(stop.get_token()), mayListAllPods(client, stop.get_token())};
    });
    const auto [version, seesAll] = await(firstContact, stop, progress, 0);
    dump = {.version = version,
            .moment = currentTime(),
            .coverage = {.kinds = {}, .isLive = true},
            .warnings = client.warnings()};
    if (!seesAll) {
        dump.coverage.podNamespaces = {ns.str()};
    }

    struct Part {
        Collection collection;
        std::vector<Text> warnings;
        std::vector<ObjectPtr> objects;
    };
    std::vector<std::future<Part>> parts;
    std::vector<std::unique_ptr<TaskPool>> threads;
    for (const Kind kind : kinds) {
        const auto task =
            std::make_shared<std::packaged_task<Part()>>([&, part = Part{{kind, seesAll ? Symbol() : ns}}]() mutable {
                part.objects = part.collection.listFirstServed(infoOf(part.collection.kind).apiVersions(), client,
                                                               part.warnings, stop.get_token());
                return std::move(part);
            });
        parts.push_back(task->get_future());
        threads.emplace_back(std::make_unique<TaskPool>(1))->post([task] { (*task)(); });
    }
    std::vector<Text> forbidden;
    Text refusal;
    for (std::size_t index = 0; index < kinds.size(); ++index) {
        try {
            Part part =
                await(parts[index], stop, progress, static_cast<double>(index) / static_cast<double>(kinds.size()));
            std::ranges::move(part.objects, std::back_inserter(dump.stored));
            std::ranges::copy(part.warnings, std::back_inserter(dump.warnings));
            if (!part.warnings.empty()) {
                dump.coverage.damagedFiles.emplace(infoOf(kinds[index]).plural);
            }
            dump.coverage.add(kinds[index]);
            listing.collections.push_back(std::move(part.collection));
            listing.threads.push_back(std::move(threads[index]));
        } catch (const ApiError& error) {
            // A server forbids even what it does not serve, so a 403 for an optional kind says little.
            if (error.status == http::forbidden && !infoOf(kinds[index]).traits.isOptional) {
                forbidden.emplace_back(infoOf(kinds[index]).plural);
                refusal = kinds[index] == Kind::Pod ? error.text() : refusal;
            } else if (error.status != http::forbidden && error.status != http::notFound) {
                throw;
            }
        }
    }
    if (!dump.coverage.has(Kind::Pod) && !dump.coverage.has(Kind::Node) && !refusal.empty()) {
        throw Error(refusal);
    }
    if (!forbidden.empty()) {
        dump.warnings.push_back(Text::tr("The context %1 may not list %2 (403), so some verdicts may be uncertain. The "
                                         "role schedscope-reader has all that is needed.",
                                         client.context(), Text::list(forbidden, forbidden.size())));
    }
    return listing;
}

std::vector<Kind> everyKind() {
    std::vector<Kind> kinds;
    std::ranges::transform(allKinds(), std::back_inserter(kinds), &KindInfo::kind);
    return kinds;
}

std::vector<Kind> kindsForScheduling() {
    std::vector<Kind> kinds = everyKind();
    std::erase_if(kinds, [](Kind kind) { return !contains(split(infoOf(kind).schedulerVerbs, ' '), "watch"); });
    return kinds;
}

} // namespace schedscope
