#include "whatif/Patches.h"

#include "model/Fields.h"

namespace schedscope {
namespace {

constexpr std::string_view directive = "$patch";

/// The lists that the API merges, and what identifies an item of each.
constexpr std::pair<std::string_view, std::string_view> mergeKeys[] = {
    {"containers", "name"},        {"initContainers", "name"},
    {"volumes", "name"},           {"env", "name"},
    {"resourceClaims", "name"},    {"schedulingGates", "name"},
    {"imagePullSecrets", "name"},  {"ports", "containerPort"},
    {"volumeMounts", "mountPath"}, {"topologySpreadConstraints", "topologyKey"},
    {"conditions", "type"},        {"ownerReferences", "uid"}};

/// Empty for a list that a patch replaces whole.
std::string_view mergeKeyOf(std::string_view field, const Document& list) {
    const auto* found = std::ranges::find(mergeKeys, field, &std::pair<std::string_view, std::string_view>::first);
    const bool isKeyed = found != std::end(mergeKeys) && list.type() == Document::Type::List &&
                         std::ranges::all_of(list.items(), [&](const Document& item) {
                             return item.isMapping() && (item.has(found->second) || item.has(directive));
                         });
    return isKeyed ? found->second : "";
}

auto keyedBy(std::string_view key) {
    return [key](const Document& item) { return item[key]; };
}

Document mergeLists(const Document& list, const Document& patch, std::string_view key) {
    const bool replaces = std::ranges::count(patch.items(), Document("replace"), keyedBy(directive)) > 0;
    std::vector<Document> items;
    if (!replaces) {
        items.assign(list.items().begin(), list.items().end());
    }
    for (const Document& item : patch.items()) {
        const auto same = replaces ? items.end() : std::ranges::find(items, item[key], keyedBy(key));
        if (item[directive] == Document("delete")) {
            std::erase_if(items, [&](const Document& each) { return each[key] == item[key]; });
        } else if (same != items.end()) {
            *same = applyStrategicPatch(*same, item);
        } else if (item.has(key)) {
            items.push_back(applyStrategicPatch({}, item));
        }
    }
    return Document::list(std::move(items));
}

Document merge(const Document& document, const Document& patch, bool isStrategic) {
    if (!patch.isMapping()) {
        return patch;
    }
    if (isStrategic && patch[directive] == Document("delete")) {
        return {};
    }
    Document result = document.isMapping() && !(isStrategic && patch.has(directive)) ? document : Document::mapping({});
    for (const auto& [key, value] : patch.members()) {
        const std::string_view field = key.text();
        if (isStrategic && field.starts_with('$')) {
            continue;
        }
        const std::string_view mergeKey = isStrategic ? mergeKeyOf(field, value) : "";
        result = result.with({field}, mergeKey.empty() ? merge(result[field], value, isStrategic)
                                                       : mergeLists(result[field], value, mergeKey));
    }
    return result;
}

Document diffLists(const Document& from, const Document& to, std::string_view key) {
    const auto repeatsKey = [&](const Document& list) {
        return std::ranges::any_of(list.items(), [&](const Document& item) {
            return std::ranges::count(list.items(), item[key], keyedBy(key)) > 1;
        });
    };
    if (repeatsKey(from) || repeatsKey(to)) {
        return to.withAppended({}, Document::mapping({{directive, "replace"}}));
    }
    std::vector<Document> items;
    for (const Document& item : to.items()) {
        if (const auto old = std::ranges::find(from.items(), item[key], keyedBy(key)); old == from.items().end()) {
            items.push_back(item);
        } else if (*old != item) {
            items.push_back(strategicDiff(*old, item).with({key}, item[key]));
        }
    }
    for (const Document& item : from.items()) {
        if (std::ranges::count(to.items(), item[key], keyedBy(key)) == 0) {
            items.push_back(Document::mapping({{key, item[key]}, {directive, "delete"}}));
        }
    }
    return Document::list(std::move(items));
}

} // namespace

Document applyMergePatch(const Document& document, const Document& patch) {
    return merge(document, patch, false);
}

Document applyStrategicPatch(const Document& document, const Document& patch) {
    return merge(document, patch, true);
}

Document strategicDiff(const Document& from, const Document& to) {
    std::vector<Document::Member> patch;
    for (const auto& [key, value] : to.members()) {
        const Document& old = from[key.text()];
        if (old == value) {
            continue;
        }
        const std::string_view mergeKey = mergeKeyOf(key.text(), value);
        if (old.isMapping() && value.isMapping()) {
            patch.push_back({key, strategicDiff(old, value)});
        } else {
            patch.push_back({key, mergeKey.empty() ? value : diffLists(old, value, mergeKey)});
        }
    }
    for (const auto& [key, value] : from.members()) {
        if (!value.isNull() && !to.has(key.text())) {
            patch.push_back({key, {}});
        }
    }
    return Document::mapping(std::move(patch));
}

} // namespace schedscope
