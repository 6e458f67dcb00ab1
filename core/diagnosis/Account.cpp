#include "diagnosis/Account.h"

#include <algorithm>
#include <utility>

namespace schedscope {

void Account::add(Weight weight, Text sentence) {
    if (!sentence.empty()) {
        remarks_.push_back({weight, std::move(sentence)});
    }
}

void Account::addEach(Weight weight, std::vector<Text> sentences) {
    for (Text& sentence : sentences) {
        add(weight, std::move(sentence));
    }
}

Text Account::summary() const {
    return Text::join(sentencesWhere(true), " ");
}

std::vector<Text> Account::details() const {
    return sentencesWhere(false);
}

Text Account::whole() const {
    return Text::join(textsOf(remarks_, &Remark::sentence), " ");
}

bool Account::isInSummary(const Remark& remark) const {
    const auto outweighs = [&](const Remark& other) {
        return other.weight != Weight::Caveat && std::pair(other.weight, &other) < std::pair(remark.weight, &remark);
    };
    return remark.weight <= Weight::Essential ||
           std::cmp_less(std::ranges::count_if(remarks_, outweighs), summarySentences);
}

std::vector<Text> Account::sentencesWhere(bool inSummary) const {
    std::vector<Text> sentences;
    for (const Remark& remark : remarks_) {
        if (isInSummary(remark) == inSummary) {
            sentences.push_back(remark.sentence);
        }
    }
    return sentences;
}

} // namespace schedscope
