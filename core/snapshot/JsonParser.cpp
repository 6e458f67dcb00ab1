#include "snapshot/JsonParser.h"

#include "snapshot/Faults.h"
#include "snapshot/Limits.h"

#include <rapidjson/error/en.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>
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

std::string_view textOf(const Field& field) {
    std::string_view text;
    return field.get(text) == simdjson::SUCCESS && text != "null" ? text : std::string_view();
}

Glance glanceAt(const dom::element& object) {
    const Field metadata = object["metadata"];
    const Field spec = object["spec"];
    const auto stamped = [&](const char* key) { return !textOf(metadata[key]).empty(); };
    return {textOf(object["kind"]),
            textOf(object["apiVersion"]),
            textOf(metadata["name"]),
            textOf(object["reason"]),
            stamped("uid") || stamped("resourceVersion") || stamped("creationTimestamp"),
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
        if (error == simdjson::SUCCESS && options.unwraps) {
            error = dom::element(root).at(0).get(root);
        }
        if (error != simdjson::SUCCESS) {
            throwSyntaxError(json, error);
        }
        nullIsSpelledOut_ = options.nullIsSpelledOut;
        return options.objectsKey.empty() ? shaped(root, options) : envelope(root, options);
    }

private:
    Document shaped(const dom::element& object, const Options& options) {
        const Shape* shape = options.chooseShape ? options.chooseShape(glanceAt(object)) : &Shape::whole();
        return shape == nullptr ? Document() : convert(object, *shape, false);
    }

    Document envelope(const dom::element& root, const Options& options) {
        const Document rest = convert(root, {{{options.objectsKey, nullptr}}, true}, false);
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
    Document convert(const dom::element& value, const Shape& shape, bool holdsLabels) {
        switch (value.type()) {
        case dom::element_type::OBJECT:
            return mapping(value.get_object().value_unsafe(), shape, holdsLabels);
        case dom::element_type::ARRAY:
            return list(value.get_array().value_unsafe(), shape, holdsLabels);
        case dom::element_type::STRING:
            return text(value.get_string().value_unsafe(), holdsLabels);
        case dom::element_type::INT64:
            return pool_.share(value.get_int64().value_unsafe());
        case dom::element_type::BOOL:
            return pool_.share(value.get_bool().value_unsafe());
        case dom::element_type::NULL_VALUE:
            return {};
        default:
            return pool_.share(Document(value.get_double().value_unsafe()));
        }
    }

    Document text(std::string_view value, bool isLabel) {
        if (nullIsSpelledOut_ && value == "null") {
            return isLabel ? pool_.text("") : Document();
        }
        return pool_.text(value);
    }

    Document list(const dom::array& array, const Shape& shape, bool holdsLabels) {
        const std::size_t first = items_.size();
        for (const dom::element item : array) {
            Document converted = convert(item, shape, holdsLabels);
            items_.push_back(std::move(converted));
        }
        Document result = pool_.list(std::span(items_).subspan(first));
        items_.resize(first);
        return result;
    }

    Document mapping(const dom::object& object, const Shape& shape, bool holdsLabels) {
        const std::size_t first = members_.size();
        for (const auto [key, value] : object) {
            if (const Shape* inner = shape.of(key)) {
                const bool opensLabels = nullIsSpelledOut_ && value.is_object() &&
                                         (key == "labels" || key == "matchLabels" || key == "nodeSelector");
                Document converted = convert(value, *inner, (holdsLabels && value.is_string()) || opensLabels);
                members_.push_back({pool_.text(key), std::move(converted)});
            }
        }
        Document result = pool_.mapping(std::span(members_).subspan(first));
        members_.resize(first);
        return result;
    }

    dom::parser parser_;
    DocumentPool pool_;
    /// The children of every container that is still open.
    std::vector<Document> items_;
    std::vector<Document::Member> members_;
    bool nullIsSpelledOut_ = false;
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
