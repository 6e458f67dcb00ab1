#pragma once

#include "model/Object.h"

namespace schedscope {

/// kubectl's `--field-selector`, as the API server answers it. An empty one matches everything.
class FieldSelector {
public:
    /// Throws Error, also for a field that the server does not offer for this kind.
    static FieldSelector parse(std::string_view text, Kind kind);

    bool matches(const Object& object) const;
    /// For the names that it compares with.
    void rename(const std::function<std::string(const std::string&)>& newName);

private:
    struct Term {
        std::vector<std::string_view> path;
        std::string_view ifAbsent;
        std::string value;
        bool wantsEqual = true;
    };

    std::vector<Term> terms_;
};

} // namespace schedscope
