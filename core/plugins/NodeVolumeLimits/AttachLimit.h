#pragma once

#include "framework/FilterPlugin.h"
#include "model/Storage.h"

namespace schedscope::plugins {

/// A volume that takes one of a node's slots.
struct Attachment {
    /// Whose slots: a CSI driver or an in-tree plugin.
    Symbol driver;
    Symbol handle;
    /// Stands for a volume that does not exist yet.
    const VolumeClaim* claim = nullptr;
    /// Set where it counts only on nodes that have migrated this type.
    const Disk::TypeInfo* migratedFrom = nullptr;

    bool operator==(const Attachment& other) const {
        return driver == other.driver && handle == other.handle && claim == other.claim;
    }
};

struct PodShift {
    std::vector<const Pod*> added;
    std::vector<const Pod*> removed;
};

/// The rule that NodeVolumeLimits and the in-tree limits share: a node's distinct volumes of one driver
/// must not exceed its limit. Subclasses say which volumes count, and what the limit is.
class AttachLimit : public PodAwareFilter<AttachLimit, PodShift> {
public:
    using PodAwareFilter::PodAwareFilter;

    Status preFilter() override;
    static void count(PodShift& shift, const Resident& other, NodeIndex node, int sign);
    Verdict rule(NodeIndex node, const PodShift& shift) const;
    Finding explain(NodeIndex node, const PodShift& shift) const;
    std::vector<std::string> reasons(Verdict verdict) const override;

protected:
    struct Site {
        const Node& node;
        const CsiNode* csiNode;
    };

    virtual std::optional<Attachment> attachmentOf(const Disk& disk) const = 0;
    virtual std::optional<Attachment> attachmentOf(const PersistentVolume& volume) const = 0;
    virtual std::optional<Attachment> attachmentOf(const VolumeClaim& claim,
                                                   const StorageClass& storageClass) const = 0;
    virtual std::optional<std::int64_t> limitOf(const Site& site, const Symbol& driver) const = 0;
    virtual bool countsOn(const Site& /*site*/, const Attachment& /*attachment*/) const { return true; }
    /// VolumeAttachments, which may outlive the pods that they were for.
    virtual std::span<const Object* const> recordsOn(const Site& /*site*/) const { return {}; }
    /// Whether the node refuses this driver's volumes, as it does not run the driver.
    virtual bool lacksDriver(const Site& /*site*/, const Symbol& /*driver*/) const { return false; }
    /// Whether a node that is over its limit refuses a pod whose volumes it has attached already.
    virtual bool refusesWithoutNewVolumes() const { return false; }
    /// Whether an inline disk whose id has no CSI form is an error, on a node with a CSINode.
    virtual bool translatesDisks() const { return false; }

private:
    struct Overflow {
        Symbol driver;
        std::int64_t limit = 0;
        std::int64_t used = 0;
        /// Attachments that no pod on the node uses.
        std::vector<const VolumeAttachment*> leftOver;
        std::int64_t wanted = 0;

        std::int64_t taken() const { return used + std::ssize(leftOver); }
    };

    void collect(const Pod& owner, std::vector<Attachment>& attachments) const;
    Site siteOf(NodeIndex node) const { return {nodes()[node], cluster().find<CsiNode>(nodes()[node].name)}; }
    /// The position in `wanted_`.
    std::optional<std::uint32_t> firstWithoutDriver(NodeIndex node) const;
    std::optional<Overflow> overflowOn(NodeIndex node, const PodShift& shift) const;
    Overflow usageOf(const Symbol& driver, const Site& site, NodeIndex node, const PodShift& shift) const;

    std::vector<Attachment> wanted_;
    Status fault_;
    const Disk* untranslatable_ = nullptr;
};

} // namespace schedscope::plugins
