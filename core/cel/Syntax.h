#pragma once

#include "cel/Value.h"

namespace schedscope::cel {

struct Expression {
    enum class Form : std::uint8_t {
        Literal,
        Variable,
        /// `operands[0].name`
        Field,
        /// A function, or an operator under its own sign. Also lists ("[]"), maps ("{}") and indexing ("_[_]").
        Call,
        /// `operands[0].name(rest...)`
        Method,
    };

    Form form = Form::Literal;
    std::string name;
    Value value;
    std::vector<Expression> operands;
    /// Written as `.?name` or `[?key]`.
    bool isOptional = false;
    std::size_t depth = 1;
};

/// Throws Unsupported, with the place, for what it cannot read or what is nested too deeply.
Expression parse(std::string_view source);

} // namespace schedscope::cel
