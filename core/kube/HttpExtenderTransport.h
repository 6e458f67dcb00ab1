#pragma once

#include "framework/ExtenderConfig.h"

namespace schedscope {

class HttpExtenderTransport final : public ExtenderTransport {
public:
    Document post(const ExtenderConfig& extender, std::string_view verb, const Document& request) const override;
};

} // namespace schedscope
