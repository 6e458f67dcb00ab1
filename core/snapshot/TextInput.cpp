#include "snapshot/TextInput.h"

#include "snapshot/Faults.h"
#include "snapshot/Limits.h"

#include <unicode/ucnv.h>

#include <algorithm>
#include <array>

namespace schedscope {

/// ICU's streaming conversion to UTF-8.
class TextInput::Transcoder {
public:
    explicit Transcoder(const char* encoding)
        : from_(ucnv_open(encoding, &status_)), to_(ucnv_open("UTF-8", &status_)) {}

    void append(std::string_view bytes, std::string& text) {
        const std::size_t before = text.size();
        text.resize(before + 3 * bytes.size() + pivot_.size());
        char* target = text.data() + before;
        const char* source = bytes.data();
        ucnv_convertEx(to_.getAlias(), from_.getAlias(), &target, text.data() + text.size(), &source,
                       source + bytes.size(), pivot_.data(), &pivotSource_, &pivotTarget_,
                       pivot_.data() + pivot_.size(), 0, 0, &status_);
        text.resize(static_cast<std::size_t>(target - text.data()));
        if (U_FAILURE(status_) != 0) {
            throw Error(u_errorName(status_));
        }
    }

private:
    UErrorCode status_ = U_ZERO_ERROR;
    icu::LocalUConverterPointer from_;
    icu::LocalUConverterPointer to_;
    std::array<UChar, 1024> pivot_{};
    UChar* pivotSource_ = pivot_.data();
    UChar* pivotTarget_ = pivot_.data();
};

TextInput::TextInput(ReadBytes read) : read_(std::move(read)), block_(std::size_t{64} * 1024, '\0') {}

TextInput::~TextInput() = default;

bool TextInput::grow() {
    buffer_.erase(0, std::exchange(start_, 0));
    if (buffer_.size() > limits::objectBytes) {
        throw SyntaxError(
            line_, Text::tr("one object is larger than the limit of %1 MiB", limits::objectBytes / limits::mebibyte));
    }
    const std::string_view bytes(block_.data(), read_(block_.data(), block_.size()));
    if (std::exchange(isFirstBlock_, false)) {
        UErrorCode status = U_ZERO_ERROR;
        if (const char* encoding =
                ucnv_detectUnicodeSignature(bytes.data(), static_cast<int>(bytes.size()), nullptr, &status)) {
            transcoder_ = std::make_unique<Transcoder>(encoding);
        }
    }
    if (transcoder_) {
        transcoder_->append(bytes, buffer_);
    } else {
        buffer_ += bytes;
    }
    return !bytes.empty();
}

void TextInput::consume(std::size_t size) {
    line_ = lineAt(size);
    start_ += size;
}

std::size_t TextInput::lineAt(std::size_t position) const {
    // Counting in small blocks lets the compiler compare many bytes at once.
    constexpr std::size_t block = 64;
    std::string_view text = window().substr(0, position);
    std::size_t line = line_;
    for (; text.size() >= block; text.remove_prefix(block)) {
        std::uint8_t count = 0;
        for (std::size_t at = 0; at < block; ++at) {
            count += text[at] == '\n' ? 1 : 0;
        }
        line += count;
    }
    return line + static_cast<std::size_t>(std::ranges::count(text, '\n'));
}

} // namespace schedscope
