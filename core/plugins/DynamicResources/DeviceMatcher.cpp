#include "plugins/DynamicResources/DeviceMatcher.h"
#include "model/Fields.h"
#include "model/Strings.h"

#include <fmt/format.h>

namespace schedscope::plugins {
namespace {

cel::Value attributeValue(const Document& attribute) {
    if (attribute.members().size() == 1 && attribute.members().front().value.type() == Document::Type::List) {
        return cel::Value::of(readList(attribute.members().front().value, [&](const Document& item) {
            const std::string_view plural = attribute.members().front().key.text();
            return attributeValue(Document().with({plural.substr(0, plural.size() - 1)}, item));
        }));
    }
    if (attribute.has("int")) {
        return {attribute["int"].integer()};
    }
    if (attribute.has("bool")) {
        return {attribute["bool"].flag()};
    }
    if (attribute.has("version")) {
        return {cel::Semver::parseOrThrow(attribute["version"].text())};
    }
    return {std::string(attribute["string"].text())};
}

cel::Value capacityValue(const Document& capacity) {
    return {Quantity::read(capacity["value"])};
}

/// Domain to name to value. An unknown domain reads as empty, an unknown name is an error.
cel::Value byDomain(const Document& entries, const Symbol& driver, cel::Value (*convert)(const Document&)) {
    std::map<std::string, cel::Map> domains;
    for (const auto& [key, value] : entries.members()) {
        const std::string_view name = key.text();
        const auto slash = name.find('/');
        const std::string_view domain = slash == std::string_view::npos ? driver.view() : name.substr(0, slash);
        domains[std::string(domain)].entries.emplace_back(cel::Value{std::string(name.substr(slash + 1))},
                                                          convert(value));
    }
    cel::Map result{{}, true};
    for (auto& [domain, names] : domains) {
        result.entries.emplace_back(cel::Value{domain}, cel::Value::of(std::move(names)));
    }
    return cel::Value::of(std::move(result));
}

cel::Value deviceValue(const Device& device) {
    const auto field = [](const char* name, cel::Value value) {
        return std::pair(cel::Value{std::string(name)}, std::move(value));
    };
    return cel::Value::of(cel::Map{{field("driver", {device.id.driver.str()}),
                                    field("attributes", byDomain(device.attributes, device.id.driver, attributeValue)),
                                    field("capacity", byDomain(device.capacity, device.id.driver, capacityValue)),
                                    field("allowMultipleAllocations", {device.allowsSharing})}});
}

} // namespace

std::size_t DeviceMatcher::Question::hash() const {
    return Symbol::mix(reinterpret_cast<std::uintptr_t>(option) + device->attributes.hash() + device->capacity.hash());
}

bool DeviceMatcher::Question::operator==(const Question& other) const {
    return option == other.option && device->id.driver == other.device->id.driver &&
           device->attributes == other.device->attributes && device->capacity == other.device->capacity &&
           device->allowsSharing == other.device->allowsSharing;
}

bool DeviceMatcher::matches(const ResourceClaim& claim, const DeviceOption& option, const Device& device) {
    if (const auto known = answers_.find(Question{&option, &device}); known != answers_.end()) {
        return known->second;
    }
    const auto* deviceClass = cluster_.find<DeviceClass>(option.deviceClass);
    const cel::Value value = deviceValue(device);
    const bool answer = allHold(deviceClass->selectors, device, value, "class " + deviceClass->name.str()) &&
                        allHold(option.selectors, device, value, "claim " + claim.key());
    return answers_[{&option, &device}] = answer;
}

bool DeviceMatcher::allHold(std::span<const Symbol> selectors, const Device& device, const cel::Value& value,
                            const std::string& owner) {
    for (std::size_t index = 0; index < selectors.size(); ++index) {
        try {
            if (!programs_.try_emplace(selectors[index], selectors[index].view())
                     .first->second.holdsFor("device", value)) {
                return false;
            }
        } catch (const cel::RuntimeError& error) {
            if (cluster_.release().selectorErrorNamesDevice) {
                constexpr std::string_view hint = ". consider using CEL optional chaining (.? followed by orValue()) "
                                                  "or guarding the check with has() for optional fields";
                throw Error(fmt::format("{}: selector #{} on device {}: CEL runtime error: {}{}", owner, index,
                                        device.id.str(), error.what(),
                                        hasPart(error.what(), "no such key:") ? hint : ""));
            }
            throw Error(fmt::format("{}: selector #{}: CEL runtime error: {}", owner, index, error.what()));
        }
    }
    return true;
}

} // namespace schedscope::plugins
