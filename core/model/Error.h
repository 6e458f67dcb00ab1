#pragma once

#include "model/Text.h"

#include <stdexcept>

namespace schedscope {

/// A failure that is shown to the user as it is.
class Error : public std::runtime_error {
public:
    explicit Error(Text text) : std::runtime_error(text.str()), text_(std::move(text)) {}

    const Text& text() const { return text_; }

private:
    Text text_;
};

/// The user stopped the work. Not an Error, so that nothing turns it into a warning.
struct Cancelled : std::exception {};

} // namespace schedscope
