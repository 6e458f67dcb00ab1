#include "snapshot/YamlToJson.h"

#include "model/Strings.h"
#include "snapshot/Limits.h"
#include "snapshot/YamlParser.h"
#include "snapshot/YamlScalar.h"

#include <rapidjson/writer.h>

#include <algorithm>
#include <span>

namespace schedscope {
namespace {

constexpr std::string_view noBreakSpace = "\u00A0";

std::string_view viewOf(const yaml_char_t* text) {
    return text == nullptr ? std::string_view() : reinterpret_cast<const char*>(text);
}

/// What pasting leaves in a line, and YAML then trips over there or a little later.
Text pastingFault(std::string_view line) {
    const std::string_view content = trimmed(line);
    if (content.starts_with("$ ")) {
        return Text::tr("this is a shell prompt, not YAML: remove the line");
    }
    if (line.substr(0, line.find_first_not_of(" \t")).find('\t') != std::string_view::npos && !content.empty()) {
        return Text::tr("a tab indents this line: YAML needs spaces");
    }
    if (content.starts_with(noBreakSpace) || hasPart(content, ":\u00A0")) {
        return Text::tr("this line has a no-break space (U+00A0) where YAML needs a plain one");
    }
    return content.starts_with("```") ? Text::tr("this is a Markdown fence, not YAML: remove the line") : Text();
}

using KeyAndLine = std::pair<std::string, std::size_t>;

class Converter {
public:
    Converter(std::string_view yaml, Anchors& anchors, std::vector<YamlWarning>& yamlWarnings)
        : yaml_(yaml), parser_(yaml), anchors_(anchors), yamlWarnings_(yamlWarnings) {
        json_.reserve(yaml.size() + yaml.size() / 2);
    }

    std::string run() {
        advance();
        advance();
        if (parser_.type() == YAML_STREAM_END_EVENT) {
            return "null";
        }
        advance();
        value(0, {});
        advance();
        advance();
        if (parser_.type() != YAML_STREAM_END_EVENT) {
            fail(parser_.line(), Text::tr("not valid YAML: this does not belong to the document before it"));
        }
        return std::move(json_);
    }

    // For rapidjson, which quotes strings into this.
    using Ch = char;
    void Put(char character) { json_ += character; } // NOLINT(readability-identifier-naming)
    void Flush() {}                                  // NOLINT(readability-identifier-naming)

private:
    /// Blames the line itself or the one before it, if either shows a fault of pasting.
    [[noreturn]] void fail(std::size_t line, const Text& cause) const {
        std::string_view rest = yaml_;
        for (std::size_t number = 1; number <= line && !rest.empty(); ++number) {
            const std::string_view text = rest.substr(0, rest.find('\n'));
            if (const Text fault = pastingFault(text); number + 1 >= line && !fault.empty()) {
                throw SyntaxError(number, fault);
            }
            rest.remove_prefix(std::min(rest.size(), text.size() + 1));
        }
        throw SyntaxError(line, cause);
    }

    void advance() {
        if (parser_.advance()) {
            return;
        }
        const yaml_parser_t& state = parser_.state();
        const bool hasMark = state.error != YAML_READER_ERROR;
        const std::size_t line =
            1 + (hasMark ? state.problem_mark.line : std::ranges::count(yaml_.substr(0, state.problem_offset), '\n'));
        fail(line, Text::tr("not valid YAML: %1", state.problem == nullptr ? "?" : state.problem));
    }

    void quote(std::string_view text) {
        const auto needsEscape = [](unsigned char each) { return each < ' ' || each == '"' || each == '\\'; };
        if (std::ranges::none_of(text, needsEscape)) {
            ((json_ += '"') += text) += '"';
            return;
        }
        rapidjson::Writer<Converter>(*this).String(text.empty() ? "" : text.data(),
                                                   static_cast<rapidjson::SizeType>(text.size()));
    }

    void spendOnAliases(std::size_t bytes) {
        aliasBytes_ += bytes;
        if (aliasBytes_ > limits::aliasBytes) {
            throw SyntaxError(parser_.line(), Text::tr("anchors and aliases expand to more than the limit of %1 MiB",
                                                       limits::aliasBytes / limits::mebibyte));
        }
    }

    std::optional<std::string> resolvedScalar() const {
        const auto& scalar = parser_.event().data.scalar;
        const std::string_view tag = viewOf(scalar.tag);
        const bool isTyped = tag.empty() ? scalar.style == YAML_PLAIN_SCALAR_STYLE : tag != YAML_STR_TAG && tag != "!";
        return isTyped ? resolvePlainScalar(parser_.scalar()) : std::nullopt;
    }

    void value(std::size_t depth, std::string_view key) {
        if (depth >= limits::nesting) {
            throw SyntaxError(parser_.line(), Text::tr("nested deeper than the limit of %1 levels", limits::nesting));
        }
        if (parser_.type() == YAML_ALIAS_EVENT) {
            alias();
            return;
        }
        // The anchor is the first member of every kind of event.
        std::string anchor;
        if (const yaml_char_t* name = parser_.event().data.scalar.anchor) {
            anchor = viewOf(name);
        }
        const std::size_t start = json_.size();
        if (parser_.type() == YAML_SCALAR_EVENT) {
            scalar(key);
        } else if (parser_.type() == YAML_MAPPING_START_EVENT) {
            mapping(depth);
        } else {
            sequence(depth);
        }
        if (!anchor.empty()) {
            spendOnAliases(json_.size() - start);
            anchors_[anchor] = json_.substr(start);
        }
    }

    void alias() {
        const std::string_view name = viewOf(parser_.event().data.alias.anchor);
        const auto found = anchors_.find(name);
        if (found == anchors_.end()) {
            throw UnknownAlias(parser_.line(), Text::tr("no anchor &%1 comes before this alias", name));
        }
        spendOnAliases(found->second.size());
        json_ += found->second;
    }

    void scalar(std::string_view key) {
        const std::string_view text = parser_.scalar();
        const auto resolved = resolvedScalar();
        if (!resolved) {
            quote(text);
            return;
        }
        json_ += *resolved;
        const bool isFileMode = key == "mode" || key == "defaultMode";
        if (const auto decimal = text.starts_with('0') ? parseNumber(text) : std::nullopt;
            decimal && !isFileMode && std::to_string(*decimal) != *resolved) {
            yamlWarnings_.push_back(
                {parser_.line(), Text::tr("YAML reads `%1` as the octal number %2", text, *resolved)});
        }
    }

    void close(char bracket) {
        if (json_.back() == ',') {
            json_.pop_back();
        }
        json_ += bracket;
    }

    void sequence(std::size_t depth) {
        json_ += '[';
        for (advance(); !parser_.closesCollection(); advance()) {
            value(depth + 1, {});
            json_ += ',';
        }
        close(']');
    }

    void mapping(std::size_t depth) {
        json_ += '{';
        const auto first = std::ssize(keys_);
        for (advance(); !parser_.closesCollection(); advance()) {
            if (parser_.type() != YAML_SCALAR_EVENT) {
                fail(parser_.line(), Text::tr("a key must be a plain word. If this is a template, render it first"));
            }
            if (parser_.scalar() == "<<" && parser_.event().data.scalar.style == YAML_PLAIN_SCALAR_STYLE) {
                merge(depth, std::ssize(keys_) > first);
                continue;
            }
            const std::string& name = keys_.emplace_back(key(), parser_.line()).first;
            quote(name);
            json_ += ':';
            advance();
            value(depth + 1, name);
            json_ += ',';
        }
        close('}');
        if (const auto own = std::span(keys_).subspan(first);
            std::ranges::adjacent_find(own, std::greater_equal(), &KeyAndLine::first) != own.end()) {
            reportRepeats(own);
        }
        keys_.resize(first);
    }

    std::string key() {
        const std::string_view text = parser_.scalar();
        if (text.starts_with(noBreakSpace)) {
            fail(parser_.line(), Text::tr("this key starts with a no-break space (U+00A0)"));
        }
        const auto resolved = resolvedScalar();
        if (resolved && *resolved != text) {
            yamlWarnings_.push_back(
                {parser_.line(), Text::tr("YAML reads the key `%1` as `%2`: put it in quotes", text, *resolved)});
        }
        return resolved ? *resolved : std::string(text);
    }

    void reportRepeats(std::span<KeyAndLine> keys) {
        std::ranges::sort(keys);
        for (std::size_t index = 1; index < keys.size(); ++index) {
            if (const auto& [name, line] = keys[index]; name == keys[index - 1].first) {
                yamlWarnings_.push_back({line, Text::tr("`%1` is repeated, and only this last one counts", name)});
            }
        }
    }

    /// kubectl lets a merge win over the keys before it, against YAML's own rule.
    void merge(std::size_t depth, bool followsKeys) {
        const std::size_t line = parser_.line();
        std::vector<std::string> sources;
        const auto takeSource = [&] {
            const std::size_t start = json_.size();
            value(depth + 1, {});
            if (json_[start] != '{') {
                throw SyntaxError(line, Text::tr("`<<` can merge only mappings"));
            }
            sources.push_back(json_.substr(start + 1, json_.size() - start - 2));
            json_.resize(start);
        };
        advance();
        if (parser_.type() == YAML_SEQUENCE_START_EVENT) {
            for (advance(); !parser_.closesCollection(); advance()) {
                takeSource();
            }
        } else {
            takeSource();
        }
        std::for_each(sources.rbegin(), sources.rend(),
                      [&](const std::string& members) { json_ += members + (members.empty() ? "" : ","); });
        if (followsKeys) {
            yamlWarnings_.push_back(
                {line, Text::tr("kubectl lets this `<<` override the keys above it: put it first")});
        }
    }

    std::string_view yaml_;
    YamlParser parser_;
    Anchors& anchors_;
    std::vector<YamlWarning>& yamlWarnings_;
    std::string json_;
    /// Of all mappings that are open.
    std::vector<KeyAndLine> keys_;
    std::size_t aliasBytes_ = 0;
};

} // namespace

std::string yamlToJson(std::string_view yaml, Anchors& anchors, std::vector<YamlWarning>& yamlWarnings) {
    return Converter(yaml, anchors, yamlWarnings).run();
}

} // namespace schedscope
