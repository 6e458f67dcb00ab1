#pragma once

#include "framework/BindingCycle.h"
#include "model/ClusterBuilder.h"

namespace schedscope {

/// A pod as a Binding leaves it.
Document asBound(const Document& pod, std::string_view nodeName);

/// Binds on a copy of the cluster, where a pod runs as soon as it has a node. A binding that fails half way leaves
/// nothing behind.
class CopyWriter final : public ClusterWriter {
public:
    explicit CopyWriter(ClusterBuilder& builder) : builder_(builder) {}

    /// Reserve, Permit and Bind, for one pod alone. No other pod can allow it, so a wait at Permit times out.
    Status complete(const std::shared_ptr<Trace>& trace);

    bool isReal() const override { return false; }
    Document fetch(const Object& object) override;
    void update(const ObjectChange& change) override;
    void setStatus(const Pod& pod, std::string_view field, const Document& value) override;
    void bind(const Pod& pod, const Symbol& nodeName) override;

    /// Puts into the builder what has been written.
    void commit();

    /// The volumes and claims that were written, as "Kind namespace/name".
    std::vector<std::string> changed;

private:
    ClusterBuilder& builder_;
    std::vector<ObjectPtr> written_;
    Document podStatus_;
};

} // namespace schedscope
