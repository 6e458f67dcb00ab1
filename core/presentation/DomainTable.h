#pragma once

#include "diagnosis/SpreadTable.h"

namespace schedscope {

/// The pods that one rule counts in each domain of its topology key, and what the rule makes of that.
struct DomainTable {
    using Standing = SpreadTable::Standing;

    struct Row {
        Text domain;
        std::int64_t pods = 0;
        Standing standing = Standing::Allowed;
        Text reason;
        Symbol someNode;
        bool holdsSelectedNode = false;
        /// The first few of the pods that it counts.
        std::vector<const Pod*> examples = {};
    };

    /// Spread constraints; the pod's affinity terms; other pods' terms against it; its workload as it runs in
    /// `whole`, which may hold the pod itself; then the default constraints, which only score.
    static std::vector<DomainTable> allOf(const Decision& decision, const Cluster& whole);

    Text title;
    Text caption;
    std::optional<std::int64_t> minimum;
    std::optional<std::int64_t> limit;
    /// The domains, by name.
    std::vector<Row> rows;
    /// The rows with equal domains as one, the fullest first.
    std::vector<Row> merged;
    /// Somebody wrote it, unlike a default constraint or the present spread.
    bool isRule = true;
};

} // namespace schedscope
