#pragma once

#include "workspace/Settings.h"

namespace schedscope {

/// What the command line hands to the window.
struct OpenRequest {
    Settings settings;
    std::string target;

    /// One line of JSON. Paths become absolute, as the window has another working folder. Consent to call extenders
    /// does not travel. Throws Error for standard input.
    std::string str() const;
    /// Throws Error.
    static OpenRequest parse(std::string_view line);
};

/// Where this user's window listens, in a folder that nobody else can enter. Throws Error.
std::string windowSocketPath();
/// Gives the request to the window that is open, or else starts one. Returns whether one was open. Throws Error.
bool sendToWindow(const OpenRequest& request);

} // namespace schedscope
