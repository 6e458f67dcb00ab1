#include "presentation/Differences.h"

#include "model/Strings.h"

#include <algorithm>
#include <span>

namespace schedscope {

namespace {

/// How many items the two share at their start, and then at their end.
template <class Range>
std::pair<std::size_t, std::size_t> sharedEndsOf(const Range& one, const Range& other) {
    const auto start = std::ranges::mismatch(one, other).in1 - one.begin();
    const auto end =
        std::mismatch(one.rbegin(), one.rend() - start, other.rbegin(), other.rend() - start).first - one.rbegin();
    return {start, end};
}

} // namespace

std::array<std::string, 3> splitAtDifference(std::string_view word, std::string_view other) {
    const auto [start, end] = sharedEndsOf(word, other);
    return {std::string(word.substr(0, start)), std::string(word.substr(start, word.size() - start - end)),
            std::string(word.substr(word.size() - end))};
}

std::vector<std::string> changedLines(std::string_view before, std::string_view after) {
    const std::vector<std::string_view> allOld = split(before, '\n');
    const std::vector<std::string_view> allNew = split(after, '\n');
    const auto [start, end] = sharedEndsOf(allOld, allNew);
    const auto old = std::span(allOld).subspan(start, allOld.size() - start - end);
    const auto fresh = std::span(allNew).subspan(start, allNew.size() - start - end);

    // The length of the longest common subsequence of the two rests.
    std::vector kept(old.size() + 1, std::vector<int>(fresh.size() + 1));
    for (std::size_t i = old.size(); i-- > 0;) {
        for (std::size_t j = fresh.size(); j-- > 0;) {
            kept[i][j] = old[i] == fresh[j] ? kept[i + 1][j + 1] + 1 : std::max(kept[i + 1][j], kept[i][j + 1]);
        }
    }
    std::vector<std::string> lines;
    for (std::size_t i = 0, j = 0; i < old.size() || j < fresh.size();) {
        if (i < old.size() && j < fresh.size() && old[i] == fresh[j]) {
            ++i;
            ++j;
        } else if (j == fresh.size() || (i < old.size() && kept[i + 1][j] >= kept[i][j + 1])) {
            lines.push_back(std::string("- ").append(old[i++]));
        } else {
            lines.push_back(std::string("+ ").append(fresh[j++]));
        }
    }
    return lines;
}

} // namespace schedscope
