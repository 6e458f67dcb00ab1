#pragma once

#include "snapshot/Files.h"

#include <memory>

namespace schedscope {

/// A window onto a file as UTF-8 text. It holds only what has not been consumed.
class TextInput {
public:
    explicit TextInput(ReadBytes read);
    TextInput(const TextInput&) = delete;
    TextInput& operator=(const TextInput&) = delete;
    ~TextInput();

    /// Valid until the next `grow`.
    std::string_view window() const { return std::string_view(buffer_).substr(start_); }
    /// False at the end of the file. Throws SyntaxError once the window is past the limit for one object.
    bool grow();
    /// Grows until the window has that many bytes, if the file has.
    bool has(std::size_t size) {
        while (buffer_.size() - start_ < size) {
            if (!grow()) {
                return false;
            }
        }
        return true;
    }
    void consume(std::size_t size);
    /// Overwrites a part of the window with spaces.
    void blank(std::size_t position, std::size_t size) { buffer_.replace(start_ + position, size, size, ' '); }

    /// The line, from 1, of a position in the window.
    std::size_t lineAt(std::size_t position = 0) const;

private:
    class Transcoder;

    ReadBytes read_;
    std::unique_ptr<Transcoder> transcoder_;
    std::string block_;
    std::string buffer_;
    std::size_t start_ = 0;
    std::size_t line_ = 1;
    bool isFirstBlock_ = true;
};

} // namespace schedscope
