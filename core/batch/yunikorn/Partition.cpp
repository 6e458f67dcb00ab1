#include "batch/yunikorn/Partition.h"

#include "batch/NodeFit.h"
#include "batch/yunikorn/YuniKorn.h"
#include "model/Names.h"
#include "model/Strings.h"
#include "snapshot/Faults.h"
#include "snapshot/JsonParser.h"

#include <fmt/format.h>
#include <re2/re2.h>

namespace schedscope::batch::yunikorn {
namespace {

constexpr std::string_view installed = R"({"partitions": [{"name": "default",
    "placementrules": [{"name": "tag", "value": "namespace", "create": true}],
    "queues": [{"name": "root", "submitacl": "*"}]}]})";

/// "USERS GROUPS", each a list with commas.
bool isListedIn(std::string_view acl, const User& user) {
    const std::size_t space = acl.find(' ');
    const std::vector<std::string_view> groups =
        split(space == std::string_view::npos ? "" : acl.substr(space + 1), ',');
    return trimmed(acl) == "*" || contains(split(acl.substr(0, space), ','), user.name) ||
           std::ranges::find_first_of(groups, user.groups) != groups.end();
}

bool passes(const Document& filter, const User& user) {
    // A list of one may be a regular expression.
    const auto lists = [](const Document& list, const std::string& name) {
        return contains(list.items(), Document(name)) ||
               (list.items().size() == 1 &&
                RE2::FullMatch(name, RE2(std::string(list.items().front().text()), RE2::Quiet)));
    };
    const bool isListed =
        (filter["users"].items().empty() && filter["groups"].items().empty()) || lists(filter["users"], user.name) ||
        std::ranges::any_of(user.groups, [&](const std::string& group) { return lists(filter["groups"], group); });
    return isListed != (filter["type"].text() == "deny");
}

void checkRule(const Document& rule) {
    readChoice(require(rule, "name"), {"provided", "user", "tag", "fixed"});
    rule["value"].text();
    rule["create"].flag();
    passes(rule["filter"], {});
    if (rule.has("parent")) {
        checkRule(rule["parent"]);
    }
}

void readQueue(std::map<std::string, Queue>& queues, const Document& written, Queue* parent,
               const std::string& pointer) {
    const std::string path =
        (parent == nullptr ? "" : parent->path + '.') + lowercased(require(written, "name").text());
    if (queues.contains(path)) {
        throw BadValue(written["name"], Text::tr("there are two queues %1", path));
    }
    Queue& queue = queues[path] = {path, parent, written, pointer};
    queue.most = readResources(written["resources"]["max"]);
    queue.guaranteed = readResources(written["resources"]["guaranteed"]);
    queue.mostApplications = written["maxapplications"].integer();
    written["parent"].flag();
    std::ranges::for_each(std::array{"submitacl", "adminacl"}, [&](const char* acl) { written[acl].text(); });
    readResources(written["childtemplate"]["resources"]["max"]);
    for (const Document& limit : written["limits"].items()) {
        readResources(limit["maxresources"]);
        limit["maxapplications"].integer();
        passes(limit, {});
    }
    for (std::size_t index = 0; const Document& child : written["queues"].items()) {
        readQueue(queues, child, &queue, fmt::format("{}/queues/{}", pointer, index++));
    }
}

/// The path that a rule gives. Empty if it gives none.
std::string pathBy(const Document& rule, const std::map<std::string, Queue>& queues, const Pod& pod, const User& user) {
    const std::string_view kind = rule["name"].text();
    const std::string_view tag =
        rule["value"].text() == "namespace" ? pod.ns.view() : labelOf(pod, rule["value"].text());
    std::string name = lowercased(kind == "provided" ? queueNamedBy(pod)
                                  : kind == "user"   ? user.name
                                  : kind == "tag"    ? tag
                                                     : rule["value"].text());
    if (name.empty() || !passes(rule["filter"], user)) {
        return "";
    }
    if (kind == "user" || (!name.starts_with("root.") && name != "root")) {
        const std::string above = rule.has("parent") ? pathBy(rule["parent"], queues, pod, user) : "root";
        if (above.empty() || (queues.contains(above) && queues.at(above).isLeaf())) {
            return "";
        }
        name = fmt::format("{}.{}", above, fmt::join(split(name, '.'), "_dot_"));
    }
    return rule["create"].flag() || queues.contains(name) ? name : "";
}

Queue& make(std::map<std::string, Queue>& queues, const std::string& path) {
    if (!queues.contains(path)) {
        Queue& parent = make(queues, path.substr(0, path.rfind('.')));
        parent.isMadeParent = true;
        const Document& pattern = parent.written["childtemplate"];
        Queue& queue = queues[path] = {path, &parent};
        queue.most = readResources(pattern["resources"]["max"]);
        queue.mostApplications = pattern["maxapplications"].integer();
    }
    return queues.at(path);
}

void boundByNamespace(Queue& queue, const Object* ns) {
    if (ns == nullptr || !queue.written.isNull()) {
        return;
    }
    if (const Document quota = jsonIn(*ns, "namespace.quota"); quota.isMapping()) {
        queue.most = readFrom("Namespace " + ns->key(), quota, [&] { return readResources(quota); });
        queue.boundBy = ns;
    }
    if (const auto most = parseNumber(markOf(*ns, "namespace.maxApps"))) {
        queue.mostApplications = *most;
        queue.boundBy = ns;
    }
}

} // namespace

Amounts readResources(const Document& mapping) {
    Amounts amounts = readAmounts(mapping);
    if (mapping.has("vcore")) {
        amounts.erase(Symbol("vcore"));
        amounts[names::cpu] = Quantity::read(mapping["vcore"]).millis();
    }
    return amounts;
}

std::string_view markOf(const Object& object, std::string_view key) {
    const std::string whole = "yunikorn.apache.org/" + std::string(key);
    return labelOf(object, whole).empty() ? object.annotation(whole).text() : labelOf(object, whole);
}

std::string_view queueNamedBy(const Pod& pod) {
    return markOf(pod, "queue").empty() ? labelOf(pod, "queue") : markOf(pod, "queue");
}

Document jsonIn(const Object& object, std::string_view key) {
    try {
        return markOf(object, key).empty() ? Document() : parseJson(markOf(object, key));
    } catch (const SyntaxError&) {
        return {};
    }
}

bool Queue::admits(const User& user) const {
    return isListedIn(written["submitacl"].text(), user) || isListedIn(written["adminacl"].text(), user) ||
           (parent != nullptr && parent->admits(user));
}

Partition::Partition(const Cluster& cluster) {
    for (const Kind kind : {Kind::YuniKornDefaults, Kind::YuniKornConfig}) {
        for (const Object* map : cluster.all(kind)) {
            source = map->document["data"].has(configurationKey) ? map : source;
        }
    }
    document = source == nullptr ? parseJson(installed) : embeddedYaml(*source, configurationKey);
    readFrom(source == nullptr ? "" : placeOf(*source, configurationKey), document, [this] {
        const Document& all = require(document, "partitions");
        const auto tops = all.items().empty() ? all.items() : require(all.items().front(), "queues").items();
        if (tops.empty()) {
            throw BadValue(all, Text::tr("it has no queue"));
        }
        std::ranges::for_each(all.items().front()["placementrules"].items(), checkRule);
        all.items().front()["nodesortpolicy"]["type"].text();
        const bool hasRoot = tops.size() == 1 && equalsIgnoringCase(tops.front()["name"].text(), "root");
        Queue* root = hasRoot ? nullptr : &(queues["root"] = {"root"});
        for (std::size_t index = 0; index < tops.size(); ++index) {
            readQueue(queues, tops[index], root, fmt::format("/partitions/0/queues/{}", index));
        }
    });
    queues.at("root").most = totalAllocatable(cluster);
}

Queue* Partition::place(const Cluster& cluster, const Pod& pod, const User& user) {
    const auto written = document["partitions"].items().front()["placementrules"].items();
    std::vector<Document> rules(written.begin(), written.end());
    if (rules.empty()) {
        rules.push_back(Document::mapping({{"name", "provided"}}));
    }
    rules.push_back(Document::mapping({{"name", "fixed"}, {"value", "root.default"}}));
    for (const Document& rule : rules) {
        const std::string path = pathBy(rule, queues, pod, user);
        std::string known = path;
        while (!known.empty() && !queues.contains(known)) {
            known.erase(known.rfind('.'));
        }
        // It needs a leaf, or a parent to make one under.
        if (!known.empty() && queues.at(known).admits(user) && queues.at(known).isLeaf() == (known == path)) {
            Queue& queue = make(queues, path);
            boundByNamespace(queue, cluster.find(Kind::Namespace, {}, pod.ns));
            return &queue;
        }
    }
    return nullptr;
}

void Partition::score(Trace& trace) const {
    const bool packs = document["partitions"].items().front()["nodesortpolicy"]["type"].text() == "binpacking";
    const OwnScore policy{packs ? "binpacking" : "fair", 1, [&cluster = *trace.cluster, packs](NodeIndex node) {
                              const double used =
                                  50 * (shareUsed(cluster, node, names::cpu) + shareUsed(cluster, node, names::memory));
                              return packs ? used : 100 - used;
                          }};
    rescore(trace, {}, {&policy, 1});
}

void Partition::describe(std::vector<QueueState>& states) {
    // A parent's path sorts before those of its children.
    for (auto& [path, queue] : queues) {
        queue.position = states.size();
        QueueState& state = states.emplace_back(QueueState{System::YuniKorn, Symbol(path)});
        state.parent = queue.parent == nullptr ? std::nullopt : std::optional(queue.parent->position);
        Amounts named = queue.account.used;
        named.erase(names::pods);
        addTo(named, queue.guaranteed);
        addTo(named, queue.parent == nullptr ? Amounts() : queue.most);
        for (const auto& [resource, unused] : named) {
            const std::int64_t used = valueIn(queue.account.used, resource);
            const std::int64_t guaranteed = valueIn(queue.guaranteed, resource);
            QueueState::Line line{
                resource, {}, used, guaranteed, guaranteed == 0 ? 0 : std::max<std::int64_t>(0, used - guaranteed)};
            for (const Queue* each = &queue; each != nullptr; each = each->parent) {
                if (each->most.contains(resource)) {
                    const std::int64_t free = each->most.at(resource) - valueIn(each->account.used, resource);
                    line.free = std::min(free, line.free.value_or(free));
                }
            }
            state.lines.push_back(line);
        }
    }
}

} // namespace schedscope::batch::yunikorn
