#include "model/Json.h"

#include "model/Strings.h"

#include <rapidjson/prettywriter.h>
#include <rapidjson/stringbuffer.h>

namespace schedscope {

struct JsonWriter::Output {
    Output(Sink sink, Style style) : sink(std::move(sink)), style(style) { indented.SetIndent(' ', 2); }

    template <class Step>
    void write(const Step& step) {
        if (style == Style::Compact) {
            step(compact);
        } else {
            step(indented);
        }
    }

    Sink sink;
    Style style;
    rapidjson::StringBuffer buffer;
    rapidjson::Writer<rapidjson::StringBuffer> compact{buffer};
    rapidjson::PrettyWriter<rapidjson::StringBuffer> indented{buffer};
};

JsonWriter::JsonWriter(Sink sink, Style style) : output_(std::make_unique<Output>(std::move(sink), style)) {}

JsonWriter::~JsonWriter() = default;

JsonWriter& JsonWriter::key(std::string_view name) {
    text(name);
    return *this;
}

void JsonWriter::text(std::string_view value) {
    const char* characters = value.empty() ? "" : value.data();
    output_->write([&](auto& out) { out.String(characters, static_cast<rapidjson::SizeType>(value.size())); });
}

void JsonWriter::number(std::int64_t value) {
    output_->write([&](auto& out) { out.Int64(value); });
}

void JsonWriter::flag(bool value) {
    output_->write([&](auto& out) { out.Bool(value); });
}

void JsonWriter::beginObject() {
    output_->write([](auto& out) { out.StartObject(); });
}

void JsonWriter::endObject() {
    constexpr std::size_t pieceSize = 1U << 16U;
    output_->write([](auto& out) { out.EndObject(); });
    if (output_->buffer.GetSize() >= pieceSize) {
        flush();
    }
}

void JsonWriter::beginList() {
    output_->write([](auto& out) { out.StartArray(); });
}

void JsonWriter::endList() {
    output_->write([](auto& out) { out.EndArray(); });
}

void JsonWriter::document(const Document& value) {
    switch (value.type()) {
    case Document::Type::Null:
        return output_->write([](auto& out) { out.Null(); });
    case Document::Type::Bool:
        return flag(value.flag());
    case Document::Type::Integer:
        return number(value.integer());
    case Document::Type::Real:
        return output_->write([&](auto& out) { out.Double(value.real()); });
    case Document::Type::String:
        return text(value.text());
    case Document::Type::List:
        return list(value.items(), [this](const Document& item) { document(item); });
    case Document::Type::Mapping:
        beginObject();
        for (const Document::Member& member : value.members()) {
            key(member.key.text()).document(member.value);
        }
        return endObject();
    }
}

void JsonWriter::flush() {
    output_->sink(withControlsEscaped({output_->buffer.GetString(), output_->buffer.GetSize()}));
    output_->buffer.Clear();
}

std::string toJson(const Document& document, JsonWriter::Style style) {
    std::string json;
    JsonWriter writer([&](std::string_view piece) { json += piece; }, style);
    writer.document(document);
    writer.flush();
    return json;
}

} // namespace schedscope
