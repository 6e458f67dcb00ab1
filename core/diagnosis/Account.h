#pragma once

#include "model/Text.h"

#include <cstdint>

namespace schedscope {

/// All that is worth saying of one cycle. The weightiest sentences are its summary, and the others its details.
class Account {
public:
    enum class Weight : std::uint8_t {
        /// A reason to doubt the verdict. It comes on top of the summary's sentences, and never displaces the cause.
        Caveat,
        /// The verdict, which is in the summary however much else there is.
        Essential,
        /// It changes what somebody would do.
        Telling,
        Helpful,
    };

    static constexpr std::size_t summarySentences = 3;

    /// In the order of reading, which also decides among equal weights. An empty text is passed over.
    void add(Weight weight, Text sentence);
    void addEach(Weight weight, std::vector<Text> sentences);

    Text summary() const;
    std::vector<Text> details() const;
    /// Every sentence, in the order of reading.
    Text whole() const;

private:
    struct Remark {
        Weight weight;
        Text sentence;
    };

    bool isInSummary(const Remark& remark) const;
    std::vector<Text> sentencesWhere(bool inSummary) const;

    std::vector<Remark> remarks_;
};

} // namespace schedscope
