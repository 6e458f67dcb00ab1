#pragma once

#include "snapshot/Dump.h"
#include "snapshot/describe/Description.h"

#include <map>

namespace schedscope {

/// What one file holds, or one part of it.
struct FileContents {
    Dump dump;
    /// From `kubectl describe` text. They join the dump once all files are read.
    std::vector<describe::Description> descriptions;
    /// The kinds that the file covers, if only with an empty list.
    Coverage kinds{.kinds = {}};
    /// How many lists such as PodList it has of each kind.
    std::map<Kind, std::size_t> typedLists;
    /// Objects and lists of any kind, whether kept or not.
    std::size_t objectCount = 0;
    /// Each is "FILE:LINE: CAUSE". What could be read in spite of them is here too.
    std::vector<Text> faults;
    /// The kinds that a pasted error says the server refused to list.
    std::set<Kind> forbidden;

    // Of one whole file.
    bool hasDocuments = false;
    /// Prompts, fences or sentences stand around its documents.
    bool hasProse = false;
    /// It holds an error after which kubectl's output may be incomplete.
    bool reportsFailure = false;

    /// Takes a document that should be an object, a list of objects or a scheduler configuration.
    /// `impliedKind` is what its list or its path says, for one that does not say itself.
    /// `origin` is called only for a fault or a typed object. Notes a fault, and throws nothing.
    void add(const Document& document, std::optional<Kind> impliedKind, const std::function<Origin()>& origin);
    /// Notes a list of this kind, such as PodList, and gives the kind of its items if that is known.
    std::optional<Kind> addList(const Document& list);
    void append(FileContents later);
};

} // namespace schedscope
