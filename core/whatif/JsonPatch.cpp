// RFC 6902.

#include "model/Fields.h"
#include "model/Strings.h"
#include "whatif/Patches.h"

#include <absl/strings/str_replace.h>

namespace schedscope {
namespace {

enum class Operation : std::uint8_t { Add, Remove, Replace, Move, Copy, Test };

class Pointer {
public:
    explicit Pointer(std::string_view text) : text_(text) {
        if (!text.starts_with('/') || split(text, '/').empty()) {
            throw Error(Text::tr("the path `%1` must name a field, as `/spec/replicas` does", text));
        }
        for (const std::string_view step : split(text, '/')) {
            steps_.push_back(absl::StrReplaceAll(std::string(step), {{"~1", "/"}, {"~0", "~"}}));
        }
    }

    Document read(Document document) const {
        for (const std::string& step : steps_) {
            document = child(document, step);
        }
        return document;
    }

    Document write(const Document& parent, Operation operation, const Document& value, std::size_t depth = 0) const {
        const std::string& step = steps_[depth];
        const bool isLast = depth + 1 == steps_.size();
        const bool adds = isLast && operation == Operation::Add;
        const Document old = adds ? Document() : child(parent, step);
        const Document changed = isLast ? value : write(old, operation, value, depth + 1);
        if (parent.type() != Document::Type::List) {
            return parent.with({step}, changed);
        }
        std::vector<Document> items(parent.items().begin(), parent.items().end());
        const auto place =
            items.begin() + (adds && step == "-" ? std::ssize(items) : indexBelow(step, items.size() + (adds ? 1 : 0)));
        if (adds) {
            items.insert(place, changed);
        } else if (isLast && operation == Operation::Remove) {
            items.erase(place);
        } else {
            *place = changed;
        }
        return Document::list(std::move(items));
    }

private:
    [[noreturn]] void refuse() const { throw Error(Text::tr("there is nothing at `%1`", text_)); }

    std::ptrdiff_t indexBelow(std::string_view step, std::size_t bound) const {
        const auto index = parseNumber<std::size_t>(step);
        if (!index || *index >= bound) {
            refuse();
        }
        return static_cast<std::ptrdiff_t>(*index);
    }

    Document child(const Document& parent, std::string_view step) const {
        if (parent.type() == Document::Type::List) {
            return parent.items()[indexBelow(step, parent.items().size())];
        }
        if (!parent.isMapping() || !parent.has(step)) {
            refuse();
        }
        return parent[step];
    }

    std::string text_;
    std::vector<std::string> steps_;
};

} // namespace

Document applyJsonPatch(const Document& document, const Document& operations) {
    Document result = document;
    for (const Document& each : operations.items()) {
        auto operation = static_cast<Operation>(
            readChoice(require(each, "op"), {"add", "remove", "replace", "move", "copy", "test"}));
        const Pointer path(require(each, "path").text());
        Document value = operation == Operation::Remove ? Document() : each["value"];
        if (operation == Operation::Move || operation == Operation::Copy) {
            const Pointer source(require(each, "from").text());
            value = source.read(result);
            result = operation == Operation::Move ? source.write(result, Operation::Remove, {}) : result;
            operation = Operation::Add;
        }
        if (operation != Operation::Test) {
            result = path.write(result, operation, value);
        } else if (path.read(result) != value) {
            throw Error(Text::tr("the test of `%1` failed", each["path"].text()));
        }
    }
    return result;
}

} // namespace schedscope
