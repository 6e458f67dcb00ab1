#pragma once

#include "model/Document.h"

#include <functional>
#include <memory>

namespace schedscope {

/// Writes JSON as it is produced, and hands it to `sink` in pieces.
class JsonWriter {
public:
    using Sink = std::function<void(std::string_view)>;
    enum class Style : std::uint8_t { Compact, Indented };

    JsonWriter(Sink sink, Style style);
    JsonWriter(const JsonWriter&) = delete;
    JsonWriter& operator=(const JsonWriter&) = delete;
    ~JsonWriter();

    JsonWriter& key(std::string_view name);
    void text(std::string_view value);
    void number(std::int64_t value);
    void flag(bool value);
    void document(const Document& value);
    void beginObject();
    void endObject();
    void beginList();
    void endList();

    template <class Range, class ItemWriter>
    void list(const Range& range, const ItemWriter& writeItem) {
        beginList();
        for (const auto& item : range) {
            writeItem(item);
        }
        endList();
    }

    /// Hands what is still buffered to the sink.
    void flush();

private:
    struct Output;
    std::unique_ptr<Output> output_;
};

std::string toJson(const Document& document, JsonWriter::Style style = JsonWriter::Style::Compact);

} // namespace schedscope
