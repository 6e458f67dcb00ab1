#pragma once

#include "model/Symbol.h"

#include <map>
#include <optional>
#include <span>
#include <vector>

namespace schedscope {

/// As Go reads one, and so kubectl: `False`, `0` and `t` too.
std::optional<bool> parseGoBool(std::string_view text);

/// The words of an edit after its verb, read as kubectl reads them.
class Arguments {
public:
    /// `valued` and `switches` list the flags that the verb takes, as in "selector|l replicas". A flag such as
    /// "cascade=background" has that value when it stands alone. Throws Error.
    Arguments(std::span<const std::string> words, std::string_view valued, std::string_view switches);

    /// Flags are asked for by their long name.
    bool isSet(std::string_view name) const;
    /// Of a repeated flag, the last value.
    std::optional<std::string> value(std::string_view name) const;
    std::vector<std::string> values(std::string_view name) const;
    /// `required` and `number` throw Error for a flag that is absent, unless there is a fallback.
    std::string required(std::string_view name) const;
    std::int64_t number(std::string_view name, std::int64_t least, std::int64_t most,
                        std::optional<std::int64_t> fallback = {}) const;
    /// All the values of a flag such as `--hard=cpu=2,pods=10`.
    std::vector<std::pair<std::string, std::string>> pairs(std::string_view name) const;

    /// Takes the operands from the first one that `startsTail` accepts.
    std::vector<std::string> takeTail(bool (*startsTail)(std::string_view));

    std::vector<std::string> operands;

private:
    std::multimap<std::string, std::string, std::less<>> flags_;
};

} // namespace schedscope
