// An example of a PreFilter and Filter plugin. It runs only where a profile enables it.

#include "framework/FilterPlugin.h"
#include "plugins/Registry.h"

namespace schedscope::plugins {
namespace {

constexpr std::string_view requiredPoolAnnotation = "training.example.com/required-pool";
constexpr std::string_view poolLabel = "training.example.com/pool";

class PoolConstraint final : public NodeFilter<PoolConstraint> {
public:
    using NodeFilter::NodeFilter;

    Status preFilter() override {
        required_ = pod().annotation(requiredPoolAnnotation).symbol();
        if (!isLabelValue(required_.view())) {
            return Status::unresolvable("required pool is not a valid label value",
                                        Text::tr("the annotation %1 is `%2`", requiredPoolAnnotation, required_));
        }
        pools_ = &nodes().topology(Symbol(poolLabel));
        return required_.empty() ? Status::skip() : Status();
    }

    Verdict rule(NodeIndex node) const { return poolOf(node) == required_ ? Verdict() : Verdict::unresolvable(); }

    std::vector<std::string> reasons(Verdict /*verdict*/) const override {
        return {"required pool label does not match"};
    }

    Finding finding(NodeIndex node) const override {
        return {.detail = poolOf(node).empty() ? Text::tr("needs pool %1; the node is in none", required_)
                                               : Text::tr("needs pool %1; the node is in %2", required_, poolOf(node)),
                .nodeLabel = Symbol(poolLabel)};
    }

private:
    const Symbol& poolOf(NodeIndex node) const { return pools_->values[pools_->domainOf[node]]; }

    Symbol required_;
    const Topology* pools_ = nullptr;
};

} // namespace

PluginInfo poolConstraint() {
    return {.name = "PoolConstraint",
            .points = {Point::PreFilter, Point::Filter},
            .configure = withoutArguments<PoolConstraint>,
            .needPreparation = {Point::Filter},
            .reads = {.annotations = {requiredPoolAnnotation}}};
}

} // namespace schedscope::plugins
