#include "diagnosis/ExcerptBuilder.h"

namespace schedscope {

void ExcerptBuilder::demand(const Object& owner, const Document& fields, const Marks& marks) {
    result_.demands.push_back(Excerpt::of(owner.key(), fields, marks));
}

void ExcerptBuilder::supply(const Object& owner, const Document& fields, const Marks& marks) {
    result_.supplies.push_back(Excerpt::of(owner.key(), fields, marks));
}

void ExcerptBuilder::supplyLabels() {
    Document labels = Document::mapping({});
    for (const std::string_view key : labelKeys_) {
        labels = labels.with({key}, node.document["metadata"]["labels"][key]);
    }
    supply(node, withOnly("labels", labels));
}

Document ExcerptBuilder::containersWith(Document::Path path) const {
    Document fields;
    for (const char* role : {"initContainers", "containers"}) {
        for (const Document& container : spec()[role].items()) {
            if (!container.at(path).isNull()) {
                fields =
                    fields.withAppended({role}, withOnly("name", container["name"]).with(path, container.at(path)));
            }
        }
    }
    return fields;
}

void ExcerptBuilder::markTerms(const Document& terms, Marks& marks) {
    for (const Document& term : terms.items()) {
        for (const Document& expression : term["matchExpressions"].items()) {
            labelKeys_.insert(expression["key"].text());
            if (!Requirement::read(expression).matches(node.labels)) {
                marks.push_back(&expression);
            }
        }
        std::ranges::copy(itemsWhere(term["matchFields"],
                                     [&](const Document& each) { return !Requirement::read(each).admits(&node.name); }),
                          std::back_inserter(marks));
    }
}

} // namespace schedscope
