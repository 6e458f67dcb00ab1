#include "diagnosis/Account.h"

#include <algorithm>

namespace schedscope {

Account::Account(std::vector<Text> sentences) : sentences_(std::move(sentences)) {
    std::erase_if(sentences_, std::mem_fn(&Text::empty));
}

Text Account::notes() const {
    return sentences_.empty() ? Text() : Text::join({sentences_.begin() + 1, endOfSummary()}, " ");
}

Text Account::summary() const {
    return Text::join({sentences_.begin(), endOfSummary()}, " ");
}

std::vector<Text> Account::details() const {
    return {endOfSummary(), sentences_.end()};
}

std::vector<Text>::const_iterator Account::endOfSummary() const {
    return std::next(sentences_.begin(), static_cast<std::ptrdiff_t>(std::min(summarySentences, sentences_.size())));
}

} // namespace schedscope
