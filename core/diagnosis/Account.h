#pragma once

#include "model/Text.h"

namespace schedscope {

/// All that is worth saying of one cause: a headline and at most two short sentences, and then the details.
class Account {
public:
    static constexpr std::size_t summarySentences = 3;

    /// The weightiest first. Empty texts are passed over.
    explicit Account(std::vector<Text> sentences = {});

    Text headline() const { return sentences_.empty() ? Text() : sentences_.front(); }
    /// The summary without its headline.
    Text notes() const;
    Text summary() const;
    std::vector<Text> details() const;
    Text whole() const { return Text::join(sentences_, " "); }

private:
    std::vector<Text>::const_iterator endOfSummary() const;

    std::vector<Text> sentences_;
};

} // namespace schedscope
