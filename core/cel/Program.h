#pragma once

#include "cel/Syntax.h"

namespace schedscope::cel {

/// An expression that is read once and evaluated many times. Either step throws Unsupported where
/// the expression is beyond this implementation.
class Program {
public:
    explicit Program(std::string_view source) : root_(parse(source)) {}

    /// Its value with one variable set. Throws RuntimeError, also for a value that is not a boolean.
    bool holdsFor(std::string_view variable, const Value& value) const;

private:
    Expression root_;
};

} // namespace schedscope::cel
