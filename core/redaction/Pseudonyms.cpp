#include "redaction/Pseudonyms.h"

#include "model/Error.h"
#include "model/Strings.h"
#include "redaction/Vocabulary.h"

#include <absl/cleanup/cleanup.h>
#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include <fcntl.h>
#include <fstream>
#include <unistd.h>

namespace schedscope::redaction {
namespace {

constexpr std::string_view keyMark = "# Schedscope's pseudonyms, format 1";

/// Every word of a prefix and some syllables, in alphabetical order.
struct Series {
    static constexpr std::string_view consonants = "bdfgklmnprstvz";
    static constexpr std::string_view vowels = "aeiou";
    static constexpr std::uint64_t choices = consonants.size() * vowels.size();

    std::string operator[](std::uint64_t index) const {
        std::string word = prefix + std::string(2 * syllables, ' ');
        for (auto letter = word.rbegin(); letter != word.rend() - std::ssize(prefix); index /= choices) {
            *letter++ = vowels[index % vowels.size()];
            *letter++ = consonants[index % choices / vowels.size()];
        }
        return word;
    }

    std::uint64_t countBelow(std::string_view bound) const {
        std::uint64_t low = 0;
        std::uint64_t high = 1;
        for (std::size_t each = 0; each < syllables; ++each) {
            high *= choices;
        }
        while (low < high) {
            const std::uint64_t middle = low + (high - low) / 2;
            (*this)[middle] < bound ? low = middle + 1 : high = middle;
        }
        return low;
    }

    std::string prefix;
    std::size_t syllables;
};

/// Short words between the two, spread evenly so that later ones find room too.
std::vector<std::string> wordsBetween(std::string_view low, std::string_view high, std::size_t count) {
    constexpr std::size_t leastSyllables = 3;
    constexpr std::size_t mostSyllables = 6;
    for (std::size_t shared = 0; shared <= std::max(low.size(), high.size()); ++shared) {
        for (const std::string_view side : {low, high}) {
            for (Series series{std::string(side.substr(0, shared)), leastSyllables}; series.syllables <= mostSyllables;
                 ++series.syllables) {
                const std::uint64_t first = series.countBelow(low);
                const std::uint64_t step = (series.countBelow(high) - first) / (count + 1);
                if (step < 2) {
                    continue;
                }
                std::vector<std::string> words;
                while (words.size() < count) {
                    words.push_back(series[first + step * (words.size() + 1)]);
                }
                return words;
            }
        }
    }
    throw Error(Text::tr("no pseudonym fits between %1 and %2", low, high));
}

void appendPrivately(const std::string& path, std::string_view text) {
    const int descriptor = open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    const absl::Cleanup end = [&] { close(descriptor); };
    while (!text.empty()) {
        const ssize_t written = descriptor < 0 ? -1 : write(descriptor, text.data(), text.size());
        if (written < 0) {
            throw Error(Text::join({path, std::generic_category().message(errno)}, ": "));
        }
        text.remove_prefix(written);
    }
}

} // namespace

Pseudonyms::Pseudonyms(std::string keyFile) : keyFile_(std::move(keyFile)) {
    std::ranges::for_each(publicWords(), [this](std::string_view word) { words_.emplace(word, word); });
    if (!keyFile_.empty()) {
        readKey();
    }
}

void Pseudonyms::readKey() {
    std::ifstream file(keyFile_);
    std::string line;
    if (!std::getline(file, line)) {
        appendPrivately(keyFile_, std::string(keyMark) + '\n');
    } else if (trimmed(line) != keyMark) {
        throw Error(Text::tr("%1 exists, and is not a key that this Schedscope can read", keyFile_));
    }
    for (std::size_t number = 2; std::getline(file, line); ++number) {
        const std::vector<std::string_view> pair = split(trimmed(line), '\t');
        if (pair.size() == 2) {
            (absl::ascii_isdigit(pair[0].front()) ? identifiers_ : words_).emplace(pair[1], pair[0]);
        } else if (!pair.empty()) {
            throw Error(Text::tr("%1:%2: a line has a pseudonym, a tab and a word", keyFile_, number));
        }
    }
}

std::string_view Pseudonyms::ofWord(std::string_view word) {
    const auto known = words_.find(word);
    return known != words_.end() ? known->second : *newWords_.emplace(word).first;
}

std::string_view Pseudonyms::ofIdentifier(std::string_view identifier) {
    const auto known = identifiers_.find(identifier);
    return known != identifiers_.end() ? known->second : *newIdentifiers_.emplace(identifier).first;
}

void Pseudonyms::nameWords(std::string& key) {
    while (!newWords_.empty()) {
        const auto above = words_.upper_bound(*newWords_.begin());
        const auto end = above == words_.end() ? newWords_.end() : newWords_.lower_bound(above->first);
        const std::string_view low = above == words_.begin() ? std::string_view() : std::prev(above)->second;
        const std::string_view high = above == words_.end() ? std::string_view("zz") : above->second;
        for (std::string& pseudonym : wordsBetween(low, high, std::distance(newWords_.begin(), end))) {
            key += fmt::format("{}\t{}\n", pseudonym, *newWords_.begin());
            words_.emplace_hint(above, std::move(newWords_.extract(newWords_.begin()).value()), std::move(pseudonym));
        }
    }
}

void Pseudonyms::settle() {
    std::string key;
    nameWords(key);
    for (const std::string& identifier : std::exchange(newIdentifiers_, {})) {
        const std::size_t serial = identifiers_.size() + 1;
        const std::string pseudonym =
            isUuid(identifier) ? fmt::format("00000000-0000-0000-0000-{:012}", serial) : fmt::format("{:08}", serial);
        key += fmt::format("{}\t{}\n", pseudonym, identifier);
        identifiers_.emplace(identifier, pseudonym);
    }
    if (!keyFile_.empty() && !key.empty()) {
        appendPrivately(keyFile_, key);
    }
}

} // namespace schedscope::redaction
