#include "snapshot/YamlWriter.h"

#include "model/Json.h"
#include "model/Strings.h"
#include "snapshot/YamlScalar.h"

#include <rapidjson/reader.h>
#include <yaml.h>

namespace schedscope {
namespace {

class YamlWriter : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, YamlWriter> {
public:
    YamlWriter() {
        yaml_emitter_initialize(&emitter_);
        yaml_emitter_set_unicode(&emitter_, 1);
        yaml_emitter_set_width(&emitter_, -1);
        yaml_emitter_set_output(&emitter_, append, &text_);
    }
    YamlWriter(const YamlWriter&) = delete;
    YamlWriter& operator=(const YamlWriter&) = delete;
    ~YamlWriter() { yaml_emitter_delete(&emitter_); }

    template <class Content>
    std::string write(const Content& content) {
        emit(yaml_stream_start_event_initialize(&event_, YAML_UTF8_ENCODING));
        emit(yaml_document_start_event_initialize(&event_, nullptr, nullptr, nullptr, 1));
        value(content);
        emit(yaml_document_end_event_initialize(&event_, 1));
        return withControlsEscaped(text_);
    }

    // The events of RapidJSON's reader, under its names.
    bool StartObject() {
        return emit(yaml_mapping_start_event_initialize(&event_, nullptr, nullptr, 1, YAML_BLOCK_MAPPING_STYLE));
    }
    bool EndObject(unsigned /*count*/ = 0) { return emit(yaml_mapping_end_event_initialize(&event_)); }
    bool StartArray() {
        return emit(yaml_sequence_start_event_initialize(&event_, nullptr, nullptr, 1, YAML_BLOCK_SEQUENCE_STYLE));
    }
    bool EndArray(unsigned /*count*/ = 0) { return emit(yaml_sequence_end_event_initialize(&event_)); }
    bool String(const char* text, unsigned size, bool /*copy*/ = false) {
        return scalar({text, size},
                      needsQuotes({text, size}) ? YAML_DOUBLE_QUOTED_SCALAR_STYLE : YAML_ANY_SCALAR_STYLE);
    }
    bool RawNumber(const char* text, unsigned size, bool /*copy*/) {
        return scalar({text, size}, YAML_PLAIN_SCALAR_STYLE);
    }
    bool Bool(bool flag) { return scalar(flag ? "true" : "false", YAML_PLAIN_SCALAR_STYLE); }
    bool Null() { return scalar("null", YAML_PLAIN_SCALAR_STYLE); }

private:
    static int append(void* text, unsigned char* bytes, std::size_t size) {
        static_cast<std::string*>(text)->append(reinterpret_cast<const char*>(bytes), size);
        return 1;
    }

    bool emit(int initialized) {
        if (initialized == 0 || yaml_emitter_emit(&emitter_, &event_) == 0) {
            throw Error(
                Text::tr("cannot write YAML: %1", emitter_.problem == nullptr ? "invalid UTF-8" : emitter_.problem));
        }
        return true;
    }

    bool scalar(std::string_view text, yaml_scalar_style_t style) {
        const auto* bytes = reinterpret_cast<const yaml_char_t*>(text.empty() ? "" : text.data());
        return emit(
            yaml_scalar_event_initialize(&event_, nullptr, nullptr, bytes, static_cast<int>(text.size()), 1, 1, style));
    }

    /// Other readers take what starts with a digit for a time, or for a number in base 60.
    static bool needsQuotes(std::string_view text) {
        const bool looksLikeTime =
            text.find_first_of("0123456789") == 0 && text.find_first_of(":-") != std::string_view::npos;
        return resolvePlainScalar(text) || looksLikeTime || text == "<<" || text == "=" || text.starts_with('.') ||
               hasPart(text, "\n") || withControlsEscaped(text) != text;
    }

    void value(const std::string& json) {
        rapidjson::StringStream stream(json.c_str());
        rapidjson::Reader().Parse<rapidjson::kParseNumbersAsStringsFlag>(stream, *this);
    }

    void value(const Document& document) {
        if (document.isMapping()) {
            StartObject();
            for (const Document::Member& member : document.members()) {
                value(member.key);
                value(member.value);
            }
            EndObject();
        } else if (document.type() == Document::Type::List) {
            StartArray();
            for (const Document& item : document.items()) {
                value(item);
            }
            EndArray();
        } else if (document.type() == Document::Type::String) {
            String(document.text().data(), document.text().size());
        } else {
            scalar(toJson(document), YAML_PLAIN_SCALAR_STYLE);
        }
    }

    yaml_emitter_t emitter_{};
    yaml_event_t event_{};
    std::string text_;
};

} // namespace

std::string toYaml(const Document& document) {
    return YamlWriter().write(document);
}

std::string jsonToYaml(const std::string& json) {
    return YamlWriter().write(json);
}

} // namespace schedscope
