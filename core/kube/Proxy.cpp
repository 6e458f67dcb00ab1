#include "kube/Proxy.h"

#include "kube/Process.h"
#include "model/Strings.h"

#include <absl/numeric/int128.h>
#include <arpa/inet.h>

#include <algorithm>
#include <array>

namespace schedscope {
namespace {

constexpr unsigned addressBits = 128;

/// An IPv4 address is mapped into IPv6, so that one comparison serves both.
std::optional<absl::uint128> parseAddress(std::string_view text) {
    const std::string mapped = (hasPart(text, ":") ? "" : "::ffff:") + std::string(text);
    std::array<unsigned char, addressBits / 8> bytes{};
    if (text.find_first_of(":.") == std::string_view::npos || inet_pton(AF_INET6, mapped.c_str(), bytes.data()) != 1) {
        return std::nullopt;
    }
    absl::uint128 address = 0;
    for (const unsigned char byte : bytes) {
        address = address << 8 | byte;
    }
    return address;
}

bool isInNetwork(absl::uint128 address, std::string_view cidr) {
    const std::string_view base = cidr.substr(0, cidr.find('/'));
    const auto network = parseAddress(base);
    const auto length = parseNumber<unsigned>(cidr.substr(base.size() + 1));
    const unsigned ownBits = hasPart(base, ":") ? addressBits : 32;
    if (!network || !length || *length > ownBits) {
        return false;
    }
    const unsigned hostBits = ownBits - *length;
    // `::/0` holds every IPv6 address, and none of IPv4.
    return hostBits == addressBits ? !isInNetwork(address, "0.0.0.0/0")
                                   : ((address ^ *network) >> static_cast<int>(hostBits)) == 0;
}

std::string_view withoutBrackets(std::string_view host) {
    takePrefix(host, "[");
    takeSuffix(host, "]");
    return host;
}

bool matchesNoProxyEntry(std::string_view host, std::string_view port, std::string_view entry) {
    const auto address = parseAddress(host);
    if (entry == "*") {
        return true;
    }
    if (hasPart(entry, "/")) {
        return address && isInNetwork(*address, entry);
    }
    if (hasPart(entry, "]:") || std::ranges::count(entry, ':') == 1) {
        const std::size_t colon = entry.rfind(':');
        if (colon + 1 < entry.size() && entry.substr(colon + 1) != port) {
            return false;
        }
        entry = withoutBrackets(entry.substr(0, colon));
    }
    if (address) {
        return address == parseAddress(entry);
    }
    const bool isOnlyForSubdomains = takePrefix(entry, "*.") || takePrefix(entry, ".");
    return !entry.empty() && takeSuffix(host, entry) && (host.empty() ? !isOnlyForSubdomains : host.ends_with('.'));
}

std::string inEitherCase(const char* name) {
    const std::string value = environmentVariable(name);
    return value.empty() ? environmentVariable(lowercased(name).c_str()) : value;
}

} // namespace

bool bypassesProxy(std::string_view host, std::string_view port, std::string_view noProxy) {
    const std::string name = lowercased(withoutBrackets(host));
    const std::string entries = "127.0.0.0/8,::1," + lowercased(noProxy);
    return name == "localhost" || std::ranges::any_of(split(entries, ','), [&](std::string_view entry) {
               return matchesNoProxyEntry(name, port, trimmed(entry));
           });
}

std::string proxyFromEnvironment(std::string_view scheme, std::string_view host, std::string_view port) {
    return bypassesProxy(host, port, inEitherCase("NO_PROXY"))
               ? ""
               : inEitherCase(scheme == "https" ? "HTTPS_PROXY" : "HTTP_PROXY");
}

} // namespace schedscope
