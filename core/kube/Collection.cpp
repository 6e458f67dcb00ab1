#include "kube/Collection.h"

#include "model/Strings.h"
#include "snapshot/Dump.h"
#include "snapshot/JsonParser.h"

#include <fmt/format.h>

#include <set>

namespace schedscope {
namespace {

/// A field selector cannot ask for one of several reasons, so it leaves out those that make up most of the events.
std::string withoutRoutineEvents() {
    constexpr std::string_view routine[] = {
        "Scheduled",         "Pulling",   "Pulled",         "Created",          "Started",
        "Killing",           "Unhealthy", "BackOff",        "SuccessfulCreate", "SuccessfulDelete",
        "ScalingReplicaSet", "Completed", "SawCompletedJob"};
    return fmt::format("?fieldSelector=reason%21%3D{}&", fmt::join(routine, "%2Creason%21%3D"));
}

constexpr int pageSize = 500;
/// Five million objects, which is far more than etcd holds.
constexpr std::size_t mostPages = 10'000;

/// Notices a list that would never end, as when a gateway ignores `continue`.
class PageHistory {
public:
    /// Whether the page leads somewhere new.
    bool advancesWith(std::string_view token, std::span<const ObjectPtr> objects) {
        return tokens_.emplace(token).second && tokens_.size() <= mostPages &&
               (objects.empty() ||
                firstObjects_.emplace(objects.front()->ns.str(), objects.front()->name.str()).second);
    }

private:
    std::set<std::string> tokens_;
    std::set<std::pair<std::string, std::string>> firstObjects_;
};

void refuseUnlessList(const Document& page, Kind kind) {
    if (page.isMapping()) {
        refuseFailureStatus(page);
        // Go writes an empty list as null, so `items` may be missing where the answer says what it is.
        const std::string_view stated = page["kind"].text();
        if (stated == fmt::format("{}List", infoOf(kind).name) ||
            ((stated.empty() || stated == "List") && page.has("items"))) {
            return;
        }
    }
    throw Error(Text::tr("the answer is not a list of them. Check any gateway in front of the server."));
}

} // namespace

std::string Collection::query() const {
    return pathOf(kind, ns, {}, apiVersion) + (kind == Kind::Event ? withoutRoutineEvents() : "?");
}

Document Collection::parse(JsonParser& parser, std::string_view json, std::string_view objectsKey) const {
    return parser.parse(json, {.chooseShape =
                                   [this](const ObjectSummary& summary) {
                                       return &Shape::inMemory(kind, kind == Kind::Pod && summary.isPlacedPod,
                                                               summary.name);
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

Text Collection::describeFailure(const Text& server, const Text& cause) const {
    return Text::tr("cannot list %1 at %2: %3", infoOf(kind).plural, server, cause);
}

bool Collection::isForbidden(ApiClient& client, const std::stop_token& stop) const {
    try {
        client.getText(query() + "limit=1", stop);
    } catch (const ApiError& error) {
        return error.status == http::forbidden;
    } catch (const ConnectionError& error) {
        throw Error(describeFailure(error.server, error.cause));
    }
    return false;
}

std::vector<ObjectPtr> Collection::listPages(bool isPaged, ApiClient& client, std::vector<Text>& warnings,
                                             const std::stop_token& stop) {
    JsonParser parser;
    PageHistory history;
    std::vector<ObjectPtr> objects;
    for (std::string path = query() + (isPaged ? fmt::format("limit={}", pageSize) : ""); !path.empty();) {
        const Document page = parse(parser, client.getText(path, stop), "items");
        refuseUnlessList(page, kind);
        const std::size_t before = objects.size();
        for (const Document& item : page["items"].items()) {
            try {
                objects.push_back(decode(item));
            } catch (const Error& error) {
                warnings.push_back(error.text());
            }
        }
        resourceVersion = page["metadata"]["resourceVersion"].text();
        const std::string_view next = page["metadata"]["continue"].text();
        if (!next.empty() && !history.advancesWith(next, std::span(objects).subspan(before))) {
            throw Error(Text::tr(
                "its pages never end, as `continue` leads nowhere new. Check any gateway in front of the server."));
        }
        path = next.empty() ? "" : fmt::format("{}limit={}&continue={}", query(), pageSize, urlEncoded(next));
    }
    return objects;
}

/// A right to it in only one of its namespaces is enough.
std::vector<ObjectPtr> Collection::getByName(ApiClient& client, const std::stop_token& stop) const {
    for (const std::string_view place : split(infoOf(kind).traits.homes, ' ')) {
        try {
            const Document found = parseJson(
                client.getText(pathOf(kind, Symbol(place), Symbol(infoOf(kind).traits.onlyName), apiVersion), stop));
            if (found.isMapping() && found["metadata"]["name"].text() == infoOf(kind).traits.onlyName) {
                return {decode(Shape::inMemory(kind, false, {}).apply(found))};
            }
        } catch (const ApiError& error) {
            if (error.status != http::notFound && error.status != http::forbidden) {
                throw;
            }
        }
    }
    return {};
}

std::vector<ObjectPtr> Collection::list(ApiClient& client, std::vector<Text>& warnings, const std::stop_token& stop) {
    for (bool isPaged = true;; isPaged = false) {
        try {
            return infoOf(kind).traits.onlyName.empty() ? listPages(isPaged, client, warnings, stop)
                                                        : getByName(client, stop);
        } catch (const ApiError& error) {
            // After a 410 the first page's moment has been compacted away, and could be again: take it all at once.
            if (error.status != http::gone || !isPaged) {
                throw ApiError(describeFailure(client.server(), error.text()), error.status);
            }
        } catch (const ConnectionError& error) {
            throw Error(describeFailure(error.server, error.cause));
        } catch (const Error& error) {
            throw Error(describeFailure(client.server(), error.text()));
        }
    }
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

} // namespace schedscope
