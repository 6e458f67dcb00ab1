#pragma once

#include "snapshot/Shape.h"

#include <functional>
#include <memory>

namespace schedscope {

/// The few fields that decide how an object is read, found before any of it is copied.
struct ObjectSummary {
    std::string_view kind;
    std::string_view apiVersion;
    std::string_view name;
    std::string_view reason;
    bool isStored = false;
    bool isPlacedPod = false;
};

/// Turns JSON into documents that share their equal subtrees with those it made before. For one thread.
class JsonParser {
public:
    struct Options {
        /// The text is a list of one, whose item is meant.
        bool unwraps = false;
        /// Rancher's bundles write every null and empty value as the string "null".
        bool nullIsSpelledOut = false;
        /// Null drops the object unread. Without a chooser everything is kept.
        std::function<const Shape*(const ObjectSummary&)> chooseShape;
        /// The text is an envelope, and the chooser is for the object, or the list of them, under this key.
        std::string_view objectsKey = {};
    };

    JsonParser();
    JsonParser(const JsonParser&) = delete;
    JsonParser& operator=(const JsonParser&) = delete;
    ~JsonParser();

    /// Throws SyntaxError.
    Document parse(std::string_view json, const Options& options);

private:
    class Builder;
    std::unique_ptr<Builder> builder_;
};

/// Throws SyntaxError.
Document parseJson(std::string_view json);

} // namespace schedscope
