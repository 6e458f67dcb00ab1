#pragma once

#include <yaml.h>

#include <string_view>

namespace schedscope {

/// libyaml's parser over one text, and its current event.
class YamlParser {
public:
    explicit YamlParser(std::string_view text) {
        yaml_parser_initialize(&parser_);
        yaml_parser_set_input_string(&parser_, reinterpret_cast<const unsigned char*>(text.empty() ? "" : text.data()),
                                     text.size());
    }
    YamlParser(const YamlParser&) = delete;
    YamlParser& operator=(const YamlParser&) = delete;
    ~YamlParser() {
        yaml_event_delete(&event_);
        yaml_parser_delete(&parser_);
    }

    /// False after an error, which `state` then describes.
    bool advance() {
        yaml_event_delete(&event_);
        return yaml_parser_parse(&parser_, &event_) != 0 && event_.type != YAML_NO_EVENT;
    }

    const yaml_parser_t& state() const { return parser_; }
    const yaml_event_t& event() const { return event_; }
    yaml_event_type_t type() const { return event_.type; }
    std::size_t line() const { return event_.start_mark.line + 1; }
    std::string_view scalar() const {
        return {reinterpret_cast<const char*>(event_.data.scalar.value), event_.data.scalar.length};
    }
    bool opensCollection() const { return type() == YAML_MAPPING_START_EVENT || type() == YAML_SEQUENCE_START_EVENT; }
    bool closesCollection() const { return type() == YAML_MAPPING_END_EVENT || type() == YAML_SEQUENCE_END_EVENT; }

private:
    yaml_parser_t parser_{};
    yaml_event_t event_{};
};

} // namespace schedscope
