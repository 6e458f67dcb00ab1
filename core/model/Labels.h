#pragma once

#include "model/Document.h"

namespace schedscope {

/// Keys and values, in the order of their keys.
class Labels {
public:
    static Labels read(const Document& mapping);

    const Symbol* find(const Symbol& key) const {
        for (const SymbolPair& label : labels_) {
            if (label.first == key) {
                return &label.second;
            }
        }
        return nullptr;
    }

    bool empty() const { return labels_.empty(); }
    auto begin() const { return labels_.begin(); }
    auto end() const { return labels_.end(); }
    bool operator==(const Labels&) const = default;

private:
    std::vector<SymbolPair> labels_;
};

/// A label key, taint key or resource name: an optional DNS prefix and a slash, then up to 63 characters.
bool isQualifiedName(std::string_view text);
bool isLabelValue(std::string_view text);
bool isDnsSubdomain(std::string_view text);

/// The checks throw BadValue, which points at the document that they are given.
void checkQualifiedName(std::string_view text, const Document& where);
void checkLabelValue(const Document& value);

} // namespace schedscope
