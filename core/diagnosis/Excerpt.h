#pragma once

#include "model/Document.h"
#include "model/Text.h"

#include <string>
#include <vector>

namespace schedscope {

/// A piece of an object as YAML, with the lines that matter marked.
struct Excerpt {
    struct Line {
        std::string text;
        bool isMarked = false;
    };

    /// `marked` point at values inside `fields`.
    static Excerpt of(Text title, const Document& fields, std::span<const Document* const> marked);

    Text title;
    /// Empty if there are no such fields.
    std::vector<Line> lines;
};

} // namespace schedscope
