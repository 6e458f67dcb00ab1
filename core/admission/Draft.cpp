#include "admission/Draft.h"

#include "model/Fields.h"
#include "model/Json.h"

#include <fmt/format.h>

namespace schedscope {

void Draft::setInSpec(std::string_view field, const Document& value, const std::string& source) {
    if (spec()[field] != value) {
        const bool isText = value.type() == Document::Type::String;
        notes.push_back({"spec." + std::string(field), isText ? std::string(value.text()) : toJson(value), source});
        document = document.with({"spec", field}, value);
    }
}

void Draft::editContainers(const std::function<Document(const Document&, const std::string&)>& edit) {
    for (const std::string_view list : {"initContainers", "containers"}) {
        std::size_t index = 0;
        const auto editOne = [&](const Document& container) {
            return edit(container, fmt::format("spec.{}[{}]", list, index++));
        };
        document = document.with({"spec", list}, mapList(spec()[list], editOne));
    }
}

Document Draft::withResourceDefaults(const Document& owner, const std::string& field, std::string_view side,
                                     const Document& defaults, const std::string& source) {
    Document result = owner;
    for (const auto& [resource, quantity] : defaults.members()) {
        if (!owner["resources"][side].has(resource.text())) {
            result = result.with({"resources", side, resource.text()}, quantity);
            notes.push_back({fmt::format("{}.resources.{}.{}", field, side, resource.text()),
                             Quantity::read(quantity).str(), source});
        }
    }
    return result;
}

ResourceList containersTotalOf(const Document& pod, std::string_view side) {
    Draft draft{pod.with({"spec", "overhead"}, {}), {}};
    draft.editContainers([&](const Document& container, const std::string&) {
        return container.with({"resources", "requests"}, container["resources"][side]);
    });
    return totalRequests(Pod(draft.document), {});
}

ResourceList totalOf(const Document& pod, std::string_view side) {
    ResourceList total = ResourceList::read(pod["spec"]["resources"][side]);
    total.fillFrom(containersTotalOf(pod, side));
    return total;
}

} // namespace schedscope
