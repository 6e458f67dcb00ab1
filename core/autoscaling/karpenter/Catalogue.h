#pragma once

#include "autoscaling/karpenter/Requirements.h"
#include "model/Cluster.h"

namespace schedscope::autoscaling {

struct NodeSize {
    ResourceList capacity;
    ResourceList allocatable;
};

struct InstanceType {
    /// Whose formula gives its size. With Stated there is none.
    enum class Provider : std::uint8_t { Stated, Aws, Azure, Google };

    /// An empty zone stands for every zone.
    struct Offering {
        Symbol zone;
        Symbol capacityType;

        auto operator<=>(const Offering&) const = default;
    };

    Symbol name;
    std::map<Symbol, Symbol> labels;
    /// For a provider's type, only its nominal capacity.
    NodeSize size;
    std::vector<Offering> offerings;
    /// Only its order counts.
    double price = 0;
    Provider provider = Provider::Stated;
};

/// A flag for each type of a catalogue.
using TypeMask = std::vector<std::uint8_t>;

/// Instance types, with an index by label: types share few values, and each is asked only once.
class Catalogue {
public:
    explicit Catalogue(std::vector<InstanceType> types);

    /// The lab's format, or what the command lines of AWS, Azure and Google print. Throws Error.
    static std::shared_ptr<const Catalogue> read(std::span<const std::string> files);
    /// The types of Karpenter's nodes and claims, where they were launched.
    static std::shared_ptr<const Catalogue> revealedBy(const Cluster& cluster);

    /// The cheapest first.
    const std::vector<InstanceType>& types() const { return types_; }
    bool hasKey(const Symbol& key) const { return columns_.contains(key); }
    /// What one type allows. Every value for a key that no type has.
    const ValueSet& valuesOf(std::size_t type, const Symbol& key) const;
    /// Each distinct one among the types.
    std::span<const ValueSet> valuesOf(const Symbol& key) const;

    TypeMask matching(const Requirements& requirements) const;
    TypeMask offered(const Requirements& requirements, std::span<const Symbol> lostZones) const;

private:
    struct Column {
        std::vector<ValueSet> distinct;
        std::vector<std::uint32_t> ofType;
    };

    std::vector<InstanceType> types_;
    std::map<Symbol, Column> columns_;
};

/// What a node of this type has, under that node class, which may be null.
NodeSize sizeOf(const InstanceType& type, const Object* nodeClass);

} // namespace schedscope::autoscaling
