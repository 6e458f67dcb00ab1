#include "support/Gangs.h"

#include "framework/WaitingPods.h"
#include "model/Strings.h"
#include "plugins/Registry.h"

namespace schedscope::testing {
namespace {

class Gang final : public Plugin {
public:
    Gang(const Attempt& attempt, std::atomic<int>& unreserved) : Plugin(attempt), unreserved_(unreserved) {}

    PermitResult permit(NodeIndex /*node*/, WaitingPods& others) override {
        if (label(pod(), "gang").empty()) {
            return {};
        }
        others_ = &others;
        if (others.count(sameGang()) + 1 >= parseNumber<std::size_t>(label(pod(), "size"))) {
            others.allow("Gang", sameGang());
            return {};
        }
        const std::chrono::milliseconds timeout(parseNumber<int>(label(pod(), "timeout")).value_or(3'600'000));
        return {{Code::Wait, {}, {}}, timeout};
    }

    void unreserve(NodeIndex /*node*/) override {
        if (others_ != nullptr) {
            ++unreserved_;
            others_->reject("Gang", "its gang broke up", sameGang());
        }
    }

private:
    static std::string_view label(const Pod& pod, std::string_view key) {
        return pod.document["metadata"]["labels"][key].text();
    }

    WaitingPods::Selector sameGang() const {
        return [this](const Pod& other) { return label(other, "gang") == label(pod(), "gang"); };
    }

    std::atomic<int>& unreserved_;
    WaitingPods* others_ = nullptr;
};

} // namespace

Workspace withGangs(Workspace world, std::atomic<int>& unreserved) {
    const auto configure = [&unreserved](const Document&) -> PluginFactory {
        return [&unreserved](const Attempt& attempt) { return std::make_unique<Gang>(attempt, unreserved); };
    };
    Registry registry = registryFor(world.cluster->release());
    registry.push_back({{.name = "Gang", .points = {Point::Reserve, Point::Permit}, .configure = configure}});
    world.scheduler = std::make_shared<const Scheduler>(Configuration::read({}, registry), nullptr);
    return world;
}

std::string gangMember(std::string_view name, std::string_view gang, int size, std::string_view spec,
                       std::string_view moreLabels) {
    return pod(name, spec, "cpu: 1", fmt::format("labels: {{gang: {}, size: '{}', {}}}", gang, size, moreLabels));
}

} // namespace schedscope::testing
