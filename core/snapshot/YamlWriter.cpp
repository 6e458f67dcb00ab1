#include "snapshot/YamlWriter.h"

#include "model/Json.h"
#include "model/Strings.h"
#include "snapshot/YamlScalar.h"

#include <yaml.h>

namespace schedscope {
namespace {

class YamlWriter {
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

    std::string write(const Document& document) {
        emit(yaml_stream_start_event_initialize(&event_, YAML_UTF8_ENCODING));
        emit(yaml_document_start_event_initialize(&event_, nullptr, nullptr, nullptr, 1));
        value(document);
        emit(yaml_document_end_event_initialize(&event_, 1));
        return withControlsEscaped(text_);
    }

private:
    static int append(void* text, unsigned char* bytes, std::size_t size) {
        static_cast<std::string*>(text)->append(reinterpret_cast<const char*>(bytes), size);
        return 1;
    }

    void emit(int initialized) {
        if (initialized == 0 || yaml_emitter_emit(&emitter_, &event_) == 0) {
            throw Error(
                Text::tr("cannot write YAML: %1", emitter_.problem == nullptr ? "invalid UTF-8" : emitter_.problem));
        }
    }

    void scalar(std::string_view text, yaml_scalar_style_t style) {
        const auto* bytes = reinterpret_cast<const yaml_char_t*>(text.empty() ? "" : text.data());
        emit(
            yaml_scalar_event_initialize(&event_, nullptr, nullptr, bytes, static_cast<int>(text.size()), 1, 1, style));
    }

    /// Other readers take what starts with a digit for a time, or for a number in base 60.
    static bool needsQuotes(std::string_view text) {
        const bool looksLikeTime =
            text.find_first_of("0123456789") == 0 && text.find_first_of(":-") != std::string_view::npos;
        return resolvePlainScalar(text) || looksLikeTime || text == "<<" || text == "=" || text.starts_with('.') ||
               hasPart(text, "\n") || withControlsEscaped(text) != text;
    }

    void value(const Document& document) {
        if (document.isMapping()) {
            emit(yaml_mapping_start_event_initialize(&event_, nullptr, nullptr, 1, YAML_BLOCK_MAPPING_STYLE));
            for (const Document::Member& member : document.members()) {
                value(member.key);
                value(member.value);
            }
            emit(yaml_mapping_end_event_initialize(&event_));
        } else if (document.type() == Document::Type::List) {
            emit(yaml_sequence_start_event_initialize(&event_, nullptr, nullptr, 1, YAML_BLOCK_SEQUENCE_STYLE));
            for (const Document& item : document.items()) {
                value(item);
            }
            emit(yaml_sequence_end_event_initialize(&event_));
        } else if (document.type() == Document::Type::String) {
            scalar(document.text(),
                   needsQuotes(document.text()) ? YAML_DOUBLE_QUOTED_SCALAR_STYLE : YAML_ANY_SCALAR_STYLE);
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

} // namespace schedscope
