#include "cel/Program.h"

#include "cel/Functions.h"

#include <fmt/format.h>

#include <algorithm>

namespace schedscope::cel {
namespace {

using Form = Expression::Form;

/// Steps, and the weight of every value that a function makes or reads. It bounds time and memory.
constexpr std::size_t mostCost = 1'000'000;

/// `&&`, `||`, `all` and `exists`: one deciding operand outweighs errors in the others, in any order.
template <class Range, class Test>
Value anyDecides(const Range& range, bool deciding, const Test& test) {
    std::exception_ptr failure;
    for (const auto& item : range) {
        try {
            if (test(item) == deciding) {
                return {deciding};
            }
        } catch (const RuntimeError&) {
            failure = failure ? failure : std::current_exception();
        }
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
    return {!deciding};
}

class Evaluation {
public:
    /// Evaluates `body` with one more variable in scope.
    Value with(std::string_view name, const Value& value, const Expression& body) {
        const Binding binding{name, value, scope_};
        const std::unique_ptr<const Binding, Restorer> restore(&binding, {this});
        scope_ = &binding;
        return evaluate(body);
    }

private:
    struct Binding {
        std::string_view name;
        const Value& value;
        const Binding* outer;
    };
    struct Restorer {
        Evaluation* evaluation;
        void operator()(const Binding* binding) const { evaluation->scope_ = binding->outer; }
    };

    void spend(std::size_t cost) {
        cost_ += cost;
        if (cost_ > mostCost) {
            throw Unsupported(Text::tr("it takes more than %1 steps", mostCost));
        }
    }

    Value made(Value value) {
        spend(value.weight());
        return value;
    }

    Value evaluate(const Expression& expression) {
        spend(1);
        switch (expression.form) {
        case Form::Literal:
            return made(expression.value);
        case Form::Variable:
            return variable(expression.name);
        case Form::Field:
            return select(evaluate(expression.operands[0]), {expression.name}, expression.isOptional);
        case Form::Method:
            return method(expression);
        default:
            return call(expression);
        }
    }

    Value variable(const std::string& name) {
        for (const Binding* binding = scope_; binding != nullptr; binding = binding->outer) {
            if (binding->name == name) {
                return binding->value.as<std::string>() == nullptr ? binding->value : made(binding->value);
            }
        }
        throw Unsupported(Text::tr("it uses `%1`", name));
    }

    static Value select(const Value& container, const Value& key, bool isOptional) {
        if (const auto* optional = container.as<Optional>()) {
            return optional->value ? select(*optional->value, key, true) : container;
        }
        const auto found = lookUp(container, key);
        if (isOptional) {
            return Value::maybe(found);
        }
        if (!found) {
            throw RuntimeError((container.as<List>() == nullptr ? "no such key: " : "index out of bounds: ") +
                               key.str());
        }
        return *found;
    }

    List evaluateAll(const Expression& expression) {
        List values;
        for (const Expression& operand : expression.operands) {
            values.push_back(evaluate(operand));
        }
        return values;
    }

    Value call(const Expression& expression) {
        const std::string& name = expression.name;
        const auto& operands = expression.operands;
        if (name == "&&" || name == "||") {
            return anyDecides(operands, name == "||",
                              [this](const Expression& each) { return evaluate(each).get<bool>(); });
        }
        if (name == "?:") {
            return evaluate(operands[evaluate(operands[0]).get<bool>() ? 1 : 2]);
        }
        if (name == "has" && operands.size() == 1 && operands[0].form == Form::Field) {
            return {select(evaluate(operands[0].operands[0]), {operands[0].name}, true).get<Optional>().value !=
                    nullptr};
        }
        if (name == "_[_]") {
            const List values = evaluateAll(expression);
            return select(values[0], values[1], expression.isOptional);
        }
        if (name == "[]") {
            return made(Value::of(evaluateAll(expression)));
        }
        return name == "{}" ? made(mapOf(evaluateAll(expression))) : apply(expression);
    }

    static Value mapOf(const List& keysAndValues) {
        Map map;
        for (std::size_t index = 0; index < keysAndValues.size(); index += 2) {
            map.entries.emplace_back(keysAndValues[index], keysAndValues[index + 1]);
        }
        return Value::of(std::move(map));
    }

    Value apply(const Expression& expression) {
        const Function function = findFunction(expression.name, expression.operands.size());
        if (function == nullptr) {
            throw Unsupported(Text::tr("it calls `%1`", expression.name));
        }
        const List arguments = evaluateAll(expression);
        std::ranges::for_each(arguments, [this](const Value& argument) { spend(argument.weight()); });
        return made(function(arguments));
    }

    Value method(const Expression& expression) {
        const std::string& name = expression.name;
        const auto& operands = expression.operands;
        const bool bindsVariable = operands.size() >= 3 && operands[1].form == Form::Variable;
        if (bindsVariable && operands.size() == 4 && name == "bind" && operands[0].name == "cel") {
            return with(operands[1].name, evaluate(operands[2]), operands[3]);
        }
        const bool isMacro =
            name == "all" || name == "exists" || name == "exists_one" || name == "filter" || name == "map";
        const bool hasItsOperands = operands.size() == 3 || (operands.size() == 4 && name == "map");
        return bindsVariable && isMacro && hasItsOperands ? comprehension(expression) : apply(expression);
    }

    /// A list's items, or a map's keys.
    List itemsOf(const Value& range) {
        List items = range.as<List>() == nullptr ? List() : range.get<List>();
        if (range.as<List>() == nullptr) {
            std::ranges::transform(range.get<Map>().entries, std::back_inserter(items),
                                   &std::pair<Value, Value>::first);
        }
        spend(items.size());
        return items;
    }

    Value comprehension(const Expression& expression) {
        const std::string& name = expression.name;
        const auto& operands = expression.operands;
        const List items = itemsOf(evaluate(operands[0]));
        const auto holds = [&](const Value& item) { return with(operands[1].name, item, operands[2]).get<bool>(); };
        if (name == "all" || name == "exists") {
            return anyDecides(items, name == "exists", holds);
        }
        List kept;
        for (const Value& item : items) {
            if ((name == "map" && operands.size() == 3) || holds(item)) {
                kept.push_back(made(name == "map" ? with(operands[1].name, item, operands.back()) : item));
            }
        }
        return name == "exists_one" ? Value{kept.size() == 1} : Value::of(std::move(kept));
    }

    const Binding* scope_ = nullptr;
    std::size_t cost_ = 0;
};

/// The API server lets only an attribute, whose type it cannot know, be the result.
std::string whyNotBool(const Value& result) {
    const auto message = [](std::string_view type, std::string_view cause) {
        return fmt::format("CEL result of type {} could not be converted to bool: {}", type, cause);
    };
    if (result.as<std::int64_t>() != nullptr) {
        return message("int", "unsupported type conversion from 'int' to bool");
    }
    return result.as<std::string>() != nullptr
               ? message("string", "unsupported native conversion from string to 'bool'")
               : "CEL result could not be converted to bool";
}

} // namespace

bool Program::holdsFor(std::string_view variable, const Value& value) const {
    const Value result = Evaluation().with(variable, value, root_);
    if (result.as<bool>() == nullptr) {
        throw RuntimeError(whyNotBool(result));
    }
    return result.get<bool>();
}

} // namespace schedscope::cel
