#include "cel/Syntax.h"

#include "model/Strings.h"

#include <absl/strings/escaping.h>
#include <re2/re2.h>

#include <algorithm>

namespace schedscope::cel {
namespace {

using Form = Expression::Form;

/// The API server's own limit on length, and a depth that no selector comes near.
constexpr std::size_t mostBytes = std::size_t{10} * 1024;
constexpr std::size_t mostDepth = 128;

/// From the loosest to the tightest. A longer sign stands before one that it starts with.
const std::vector<std::vector<std::string_view>> binaryOperators = {
    {"||"}, {"&&"}, {"==", "!=", "<=", ">=", "<", ">", "in"}, {"+", "-"}, {"*", "/", "%"}};

class Parser {
public:
    explicit Parser(std::string_view source) : source_(source), rest_(source) {}

    Expression parseAll() {
        if (source_.size() > mostBytes) {
            throw Unsupported(Text::tr("it is longer than %1 bytes", mostBytes));
        }
        Expression result = conditional();
        skipBlanks();
        if (!rest_.empty()) {
            fail();
        }
        return result;
    }

private:
    [[noreturn]] void fail() const {
        throw Unsupported(Text::tr("cannot read `%1` at character %2", source_, source_.size() - rest_.size() + 1));
    }

    static void checkDepth(std::size_t depth) {
        if (depth > mostDepth) {
            throw Unsupported(Text::tr("it is nested more than %1 deep", mostDepth));
        }
    }

    static Expression make(Form form, std::string name, std::vector<Expression> operands, bool isOptional = false) {
        std::size_t depth = 0;
        for (const Expression& operand : operands) {
            depth = std::max(depth, operand.depth);
        }
        checkDepth(depth + 1);
        return {form, std::move(name), {}, std::move(operands), isOptional, depth + 1};
    }

    template <class... Operands>
    static std::vector<Expression> listOf(Operands&&... operands) {
        std::vector<Expression> result;
        (result.push_back(std::forward<Operands>(operands)), ...);
        return result;
    }

    template <class... Captures>
    bool match(const RE2& pattern, Captures*... captures) {
        skipBlanks();
        return RE2::Consume(&rest_, pattern, captures...);
    }

    void skipBlanks() {
        static const RE2 blanks(R"((?:\s|//[^\n]*)*)");
        RE2::Consume(&rest_, blanks);
    }

    bool take(std::string_view sign) {
        static const RE2 wordIn(R"(in\b)");
        if (sign == "in") {
            return match(wordIn);
        }
        skipBlanks();
        const bool found = rest_.starts_with(sign);
        rest_.remove_prefix(found ? sign.size() : 0);
        return found;
    }

    void expect(std::string_view sign) {
        if (!take(sign)) {
            fail();
        }
    }

    std::string identifier() {
        static const RE2 pattern("([A-Za-z_][A-Za-z0-9_]*)");
        std::string name;
        if (!match(pattern, &name)) {
            fail();
        }
        return name;
    }

    Expression conditional() {
        checkDepth(++nesting_);
        Expression result = binary(0);
        if (take("?")) {
            Expression whenTrue = binary(0);
            expect(":");
            result = make(Form::Call, "?:", listOf(std::move(result), std::move(whenTrue), conditional()));
        }
        --nesting_;
        return result;
    }

    Expression binary(std::size_t level) {
        if (level == binaryOperators.size()) {
            return unary();
        }
        const auto& signs = binaryOperators[level];
        Expression result = binary(level + 1);
        for (;;) {
            const auto sign = std::ranges::find_if(signs, [this](std::string_view each) { return take(each); });
            if (sign == signs.end()) {
                return result;
            }
            // A long chain of `||` or `&&` stays one flat call, and so within the limit on depth.
            const bool extendsChain = level < 2 && result.form == Form::Call && result.name == *sign;
            std::vector<Expression> operands = extendsChain ? std::move(result.operands) : listOf(std::move(result));
            operands.push_back(binary(level + 1));
            result = make(Form::Call, std::string(*sign), std::move(operands));
        }
    }

    Expression unary() {
        if (auto value = number()) {
            return suffixes({Form::Literal, {}, std::move(*value)});
        }
        for (const char* sign : {"!", "-"}) {
            if (take(sign)) {
                checkDepth(++nesting_);
                Expression result = make(Form::Call, sign, listOf(unary()));
                --nesting_;
                return result;
            }
        }
        return suffixes(primary());
    }

    Expression suffixes(Expression result) {
        for (;;) {
            if (take(".")) {
                const bool isOptional = take("?");
                std::string name = identifier();
                std::vector<Expression> operands = listOf(std::move(result));
                const bool isMethod = !isOptional && take("(");
                result = make(isMethod ? Form::Method : Form::Field, std::move(name),
                              isMethod ? sequence(std::move(operands), ")") : std::move(operands), isOptional);
            } else if (take("[")) {
                const bool isOptional = take("?");
                result = make(Form::Call, "_[_]", listOf(std::move(result), conditional()), isOptional);
                expect("]");
            } else {
                return result;
            }
        }
    }

    /// Appends expressions up to `end`. Those of a map come in pairs.
    std::vector<Expression> sequence(std::vector<Expression> items, std::string_view end) {
        while (!take(end)) {
            items.push_back(conditional());
            if (end == "}") {
                expect(":");
                items.push_back(conditional());
            }
            if (!take(",")) {
                expect(end);
                break;
            }
        }
        return items;
    }

    Expression primary() {
        if (take("(")) {
            Expression inner = conditional();
            expect(")");
            return inner;
        }
        if (take("[")) {
            return make(Form::Call, "[]", sequence({}, "]"));
        }
        if (take("{")) {
            return make(Form::Call, "{}", sequence({}, "}"));
        }
        if (auto text = string()) {
            return {Form::Literal, {}, {std::move(*text)}};
        }
        std::string name = identifier();
        if (name == "true" || name == "false" || name == "null") {
            return {Form::Literal, {}, name == "null" ? Value() : Value{name == "true"}};
        }
        return take("(") ? make(Form::Call, std::move(name), sequence({}, ")"))
                         : make(Form::Variable, std::move(name), {});
    }

    template <class Number, class... Base>
    Value numberFrom(const std::string& digits, Base... base) const {
        const auto parsed = parseNumber<Number>(digits, base...);
        if (!parsed) {
            fail();
        }
        return {*parsed};
    }

    std::optional<Value> number() {
        static const RE2 real(R"((-?(?:\d*\.\d+(?:[eE][-+]?\d+)?|\d+[eE][-+]?\d+)))");
        static const RE2 integer(R"((-?)(?:0[xX]([0-9a-fA-F]+)|(\d+))([uU]?))");
        std::string sign;
        std::string hex;
        std::string digits;
        std::string suffix;
        if (match(real, &digits)) {
            return numberFrom<double>(digits);
        }
        if (!match(integer, &sign, &hex, &digits, &suffix)) {
            return std::nullopt;
        }
        const int base = hex.empty() ? 10 : 16;
        return suffix.empty() ? numberFrom<std::int64_t>(sign + hex + digits, base)
                              : numberFrom<std::uint64_t>(sign + hex + digits, base);
    }

    std::optional<std::string> string() {
        static const RE2 raw(R"re([rR](?:"""((?s:.*?))"""|'''((?s:.*?))'''|"([^"\n]*)"|'([^'\n]*)'))re");
        static const RE2 escaped(
            R"re("""((?s:\\.|[^\\])*?)"""|'''((?s:\\.|[^\\])*?)'''|"((?:\\.|[^"\\\n])*)"|'((?:\\.|[^'\\\n])*)')re");
        std::array<std::string, 4> bodies;
        auto& [a, b, c, d] = bodies;
        if (match(raw, &a, &b, &c, &d)) {
            return a + b + c + d;
        }
        if (!match(escaped, &a, &b, &c, &d)) {
            return std::nullopt;
        }
        std::string text;
        if (!absl::CUnescape(a + b + c + d, &text)) {
            fail();
        }
        return text;
    }

    std::string_view source_;
    re2::StringPiece rest_;
    std::size_t nesting_ = 0;
};

} // namespace

Expression parse(std::string_view source) {
    return Parser(source).parseAll();
}

} // namespace schedscope::cel
