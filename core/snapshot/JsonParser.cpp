#include "snapshot/JsonParser.h"

#include "model/Strings.h"
#include "snapshot/Faults.h"
#include "snapshot/Limits.h"

#include <rapidjson/error/en.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>
#include <simdjson.h>

namespace schedscope {
namespace {

namespace dom = simdjson::dom;
using Field = simdjson::simdjson_result<dom::element>;

/// simdjson does not say where a fault is, so a slower parser is asked.
[[noreturn]] void throwSyntaxError(std::string_view json, simdjson::error_code error) {
    if (error == simdjson::DEPTH_ERROR) {
        throw SyntaxError(1, Text::tr("nested deeper than the limit of %1 levels", limits::nesting));
    }
    rapidjson::MemoryStream stream(json.data(), json.size());
    rapidjson::BaseReaderHandler<> ignore;
    const rapidjson::ParseResult result =
        rapidjson::Reader().Parse<rapidjson::kParseIterativeFlag | rapidjson::kParseValidateEncodingFlag>(stream,
                                                                                                          ignore);
    const auto line = static_cast<std::size_t>(std::ranges::count(json.substr(0, result.Offset()), '\n')) + 1;
    throw SyntaxError(line, Text::tr("not valid JSON: %1", result.IsError() ? rapidjson::GetParseError_En(result.Code())
                                                                            : simdjson::error_message(error)));
}

/// simdjson refuses an integer beyond 64 bits, which Go takes for a real number. Empty for any other fault.
std::string withHugeIntegersAsReals(std::string_view json) {
    rapidjson::MemoryStream stream(json.data(), json.size());
    rapidjson::StringBuffer buffer;
    rapidjson::Writer<rapidjson::StringBuffer> writer(buffer);
    const bool failed = rapidjson::Reader().Parse<rapidjson::kParseIterativeFlag>(stream, writer).IsError();
    return failed ? std::string() : std::string(buffer.GetString(), buffer.GetSize());
}

std::string_view textOf(const Field& field) {
    std::string_view text;
    return field.get(text) == simdjson::SUCCESS && text != "null" ? text : std::string_view();
}

ObjectSummary summaryOfObject(const dom::element& object) {
    const Field metadata = object["metadata"];
    const Field spec = object["spec"];
    const auto hasMetadata = [&](const char* key) { return !textOf(metadata[key]).empty(); };
    return {textOf(object["kind"]),
            textOf(object["apiVersion"]),
            textOf(metadata["name"]),
            textOf(object["reason"]),
            hasMetadata("uid") || hasMetadata("resourceVersion") || hasMetadata("creationTimestamp"),
            !textOf(spec["nodeName"]).empty() && spec["containers"].is_array()};
}

} // namespace

class JsonParser::Builder {
public:
    Document parse(std::string_view json, const Options& options) {
        dom::element root;
        simdjson::error_code error =
            parser_.max_depth() == limits::nesting ? simdjson::SUCCESS : parser_.allocate(json.size(), limits::nesting);
        if (error == simdjson::SUCCESS) {
            error = parser_.parse(json.data(), json.size()).get(root);
        }
        if (error == simdjson::NUMBER_ERROR) {
            const std::string rewritten = withHugeIntegersAsReals(json);
            error = parser_.parse(rewritten.data(), rewritten.size()).get(root);
        }
        if (error == simdjson::SUCCESS && options.unwraps) {
            error = dom::element(root).at(0).get(root);
        }
        if (error != simdjson::SUCCESS) {
            throwSyntaxError(json, error);
        }
        nullIsSpelledOut_ = options.nullIsSpelledOut;
        cleansMessages_ = options.chooseShape != nullptr;
        return options.objectsKey.empty() ? shaped(root, options) : envelope(root, options);
    }

private:
    Document shaped(const dom::element& object, const Options& options) {
        const Shape* shape = options.chooseShape ? options.chooseShape(summaryOfObject(object)) : &Shape::whole();
        if (shape == nullptr) {
            return {};
        }
        if (auto converted = convert(object, *shape, false, last_)) {
            last_ = std::move(*converted);
        }
        return last_;
    }

    Document envelope(const dom::element& root, const Options& options) {
        const Document rest = convert(root, {{{options.objectsKey, nullptr}}, true}, false, {}).value_or(Document());
        if (dom::array array; root[options.objectsKey].get(array) == simdjson::SUCCESS) {
            std::vector<Document> objects;
            for (const dom::element item : array) {
                objects.push_back(shaped(item, options));
            }
            return rest.with({options.objectsKey}, Document::list(std::move(objects)));
        }
        dom::element object;
        return root[options.objectsKey].get(object) == simdjson::SUCCESS
                   ? rest.with({options.objectsKey}, shaped(object, options))
                   : rest;
    }
    /// Nothing if it equals `like`, its counterpart in the object before. Most of an object does, and then costs no
    /// hash, no lookup and no count of references.
    using Converted = std::optional<Document>;

    /// A child of a container that is still open.
    struct Child {
        std::string_view key;
        const Document* oldKey;
        const Document* oldValue;
        Converted value;
    };

    Converted convert(const dom::element& value, const Shape& shape, bool holdsLabels, const Document& like) {
        const auto scalar = [&](auto own, Document::Type type, auto read) {
            return like.type() == type && read() == own ? Converted() : pool_.share(Document(own));
        };
        switch (value.type()) {
        case dom::element_type::OBJECT:
            return mapping(value.get_object().value_unsafe(), shape, holdsLabels, like);
        case dom::element_type::ARRAY:
            return list(value.get_array().value_unsafe(), shape, holdsLabels, like);
        case dom::element_type::STRING:
            return text(value.get_string().value_unsafe(), holdsLabels, like);
        case dom::element_type::INT64:
            return scalar(value.get_int64().value_unsafe(), Document::Type::Integer, [&] { return like.integer(); });
        case dom::element_type::BOOL:
            return scalar(value.get_bool().value_unsafe(), Document::Type::Bool, [&] { return like.flag(); });
        case dom::element_type::NULL_VALUE:
            return like.isNull() ? Converted() : Document();
        default:
            return pool_.share(Document(value.get_double().value_unsafe()));
        }
    }

    Converted text(std::string_view value, bool isLabel, const Document& like) {
        if (nullIsSpelledOut_ && value == "null") {
            return isLabel ? pool_.text("") : Document();
        }
        return like.type() == Document::Type::String && like.text() == value ? Converted() : pool_.text(value);
    }

    Converted list(const dom::array& array, const Shape& shape, bool holdsLabels, const Document& like) {
        const bool isList = like.type() == Document::Type::List;
        const auto olds = isList ? like.items() : std::span<const Document>();
        const std::size_t first = children_.size();
        bool isSame = isList;
        for (const dom::element item : array) {
            const std::size_t position = children_.size() - first;
            const Document& old = position < olds.size() ? olds[position] : none_;
            Converted converted = convert(item, shape, holdsLabels, old);
            isSame = isSame && !converted;
            children_.push_back({{}, nullptr, &old, std::move(converted)});
        }
        Converted result;
        if (!isSame || children_.size() - first != olds.size()) {
            std::transform(children_.begin() + static_cast<std::ptrdiff_t>(first), children_.end(),
                           std::back_inserter(items_), valueOf);
            result = pool_.list(items_);
            items_.clear();
        }
        children_.resize(first);
        return result;
    }

    Converted mapping(const dom::object& object, const Shape& shape, bool holdsLabels, const Document& like) {
        // Only a few members are searched, and only one of a repeated key counts.
        constexpr std::size_t mostCompared = 32;
        const auto olds = like.isMapping() && like.members().size() <= mostCompared
                              ? like.members()
                              : std::span<const Document::Member>();
        const std::size_t first = children_.size();
        std::uint64_t unchanged = 0;
        for (const auto [key, value] : object) {
            if (const Shape* inner = shape.of(key)) {
                const Document::Member* old = counterpartOf(key, olds, children_.size() - first);
                const bool opensLabels = nullIsSpelledOut_ && value.is_object() &&
                                         (key == "labels" || key == "matchLabels" || key == "nodeSelector");
                const Document& oldValue = old == nullptr ? none_ : old->value;
                // The cluster's messages are quoted in reports, and name the URLs of extenders and webhooks.
                const bool isMessage = cleansMessages_ && (key == "message" || key == "note") && value.is_string();
                Converted converted =
                    isMessage ? text(withoutSecretsInUrls(value.get_string().value_unsafe()), holdsLabels, oldValue)
                              : convert(value, *inner, (holdsLabels && value.is_string()) || opensLabels, oldValue);
                unchanged |= old == nullptr || converted ? 0 : std::uint64_t{1} << (old - olds.data());
                children_.push_back({key, old == nullptr ? nullptr : &old->key, &oldValue, std::move(converted)});
            }
        }
        Converted result;
        if (const std::size_t count = children_.size() - first;
            count == 0 || count != olds.size() || unchanged + 1 != std::uint64_t{1} << count) {
            for (Child& child : std::span(children_).subspan(first)) {
                members_.push_back({child.oldKey == nullptr ? pool_.text(child.key) : *child.oldKey, valueOf(child)});
            }
            result = pool_.mapping(members_);
            members_.clear();
        }
        children_.resize(first);
        if (result && *result == like) {
            result.reset();
        }
        return result;
    }

    /// kubectl sorts its keys as a Document does, so it is mostly at the same position.
    static const Document::Member* counterpartOf(std::string_view key, std::span<const Document::Member> olds,
                                                 std::size_t position) {
        const auto hasKey = [key](const Document::Member& each) { return each.key.text() == key; };
        const auto found = position < olds.size() && hasKey(olds[position])
                               ? olds.begin() + static_cast<std::ptrdiff_t>(position)
                               : std::ranges::find_if(olds, hasKey);
        return found == olds.end() ? nullptr : &*found;
    }

    static Document valueOf(Child& child) { return child.value ? std::move(*child.value) : Document(*child.oldValue); }

    dom::parser parser_;
    DocumentPool pool_;
    const Document none_;
    Document last_;
    std::vector<Child> children_;
    std::vector<Document> items_;
    std::vector<Document::Member> members_;
    bool nullIsSpelledOut_ = false;
    bool cleansMessages_ = false;
};

JsonParser::JsonParser() : builder_(std::make_unique<Builder>()) {}

JsonParser::~JsonParser() = default;

Document JsonParser::parse(std::string_view json, const Options& options) {
    return builder_->parse(json, options);
}

Document parseJson(std::string_view json) {
    return JsonParser().parse(json, {});
}

} // namespace schedscope
