#pragma once

#include <string>
#include <string_view>

namespace schedscope {

/// Whether Go connects straight to this host, given the value of `NO_PROXY`. An IPv6 host may have its brackets.
bool bypassesProxy(std::string_view host, std::string_view port, std::string_view noProxy);

/// The proxy that Go takes from the environment for a server, or nothing. libcurl's own rules differ: they read
/// `ALL_PROXY`, and know no `*.corp` and no ports.
std::string proxyFromEnvironment(std::string_view scheme, std::string_view host, std::string_view port);

} // namespace schedscope
