#pragma once

#include "model/Cluster.h"

namespace schedscope {

/// Words for some nodes, the way an operator would name them.
class NodePhrases {
public:
    /// `nodes` is not empty.
    NodePhrases(const NodeTable& table, NodeSpan nodes);

    bool isOne() const { return count_ == 1; }

    /// To begin a sentence: "worker-1", "Both data nodes", "All 3 workers".
    Text subject() const;
    /// The same within a sentence.
    Text object() const;
    /// After "no", "any" or "the largest": "node", "data node", "node that it may use".
    Text singular() const;

private:
    Text plural() const;

    std::size_t count_;
    Symbol first_;
    Symbol pool_;
    bool areAllNodes_;
    bool areAllWorkers_ = false;
    bool areWholePool_ = false;
};

} // namespace schedscope
