#include "diagnosis/Millibytes.h"

#include "model/Names.h"

#include <fmt/format.h>

namespace schedscope {
namespace {

/// `0.1Gi` is stored with a fraction too, but is above this.
constexpr std::int64_t plausibleBytes = 1024;

std::optional<Quantity> millibytesOf(const Container& container, const Symbol& resource) {
    const Quantity* request = container.requests.find(resource);
    return request != nullptr && !request->isWhole() && request->units() < plausibleBytes ? std::optional(*request)
                                                                                          : std::nullopt;
}

} // namespace

Text describeMillibytes(const Pod& pod) {
    for (const Container& container : pod.containers) {
        for (const Symbol& resource : {names::memory, names::ephemeralStorage}) {
            if (const auto request = millibytesOf(container, resource)) {
                return Text::tr("Its container %1 asks for %2m of %3, a few bytes at most: it probably means %2Mi.",
                                container.name, request->millis(), resource);
            }
        }
    }
    return {};
}

std::optional<Remedy> toMendMillibytes(const Pod& pod) {
    for (const Container& container : pod.containers) {
        for (const Symbol& resource : {names::memory, names::ephemeralStorage}) {
            const auto request = millibytesOf(container, resource);
            if (!request) {
                continue;
            }
            const auto mend = [name = container.name, resource](Document each) {
                for (const std::string_view side : {"requests", "limits"}) {
                    const Quantity written = Quantity::read(each["resources"][side][resource.view()]);
                    if (name == each["name"].text() && written > Quantity() && written.units() < plausibleBytes) {
                        each = each.with({"resources", side, resource.view()}, fmt::format("{}Mi", written.millis()));
                    }
                }
                return each;
            };
            return Remedy{
                "unit",
                harm::slip,
                Text::tr("Write %1Mi instead of %1m for the %2 of %3", request->millis(), resource, container.name),
                [=](const Document& spec) { return withEachContainer(spec, mend); },
                {Text::tr("It then really takes that room, so full nodes refuse it.")}};
        }
    }
    return std::nullopt;
}

} // namespace schedscope
