#include "presentation/RuleExcerpts.h"

#include "diagnosis/NearMisses.h"
#include "model/Fields.h"
#include "model/Names.h"
#include "model/Storage.h"
#include "plugins/InterPodAffinity/Terms.h"
#include "plugins/PoolConstraint.h"

#include <algorithm>
#include <set>

namespace schedscope {

namespace {

using Marks = std::vector<const Document*>;

Document only(std::string_view key, const Document& value) {
    return Document().with({key}, value);
}

template <class Test>
Marks itemsWhere(const Document& list, const Test& test) {
    Marks marks;
    for (const Document& item : list.items()) {
        if (test(item)) {
            marks.push_back(&item);
        }
    }
    return marks;
}

class Excerpter {
public:
    Excerpter(const Trace& trace, NodeIndex node, std::size_t filter)
        : cluster_(*trace.cluster), pod_(trace.pod), node_(cluster_.nodes()[node]), index_(node),
          rejection_(trace.rejection(node, filter)), cause_(trace.filters[filter].verdicts[node].cause()) {}

    RuleExcerpts run() {
        static const std::map<std::string_view, void (Excerpter::*)()> methods = {
            {"NodeUnschedulable", &Excerpter::cordon},     {"TaintToleration", &Excerpter::taints},
            {"NodeAffinity", &Excerpter::nodeAffinity},    {"NodePorts", &Excerpter::ports},
            {"NodeResourcesFit", &Excerpter::resources},   {"PodTopologySpread", &Excerpter::spread},
            {"InterPodAffinity", &Excerpter::podAffinity}, {"DynamicResources", &Excerpter::devices},
            {"PoolConstraint", &Excerpter::pool}};
        if (const auto method = methods.find(rejection_.plugin); method != methods.end()) {
            std::invoke(method->second, this);
        } else if (rejection_.plugin.starts_with("Volume") || rejection_.plugin.ends_with("Limits")) {
            volumes();
        }
        return std::move(result_);
    }

private:
    const Document& spec() const { return pod_.document["spec"]; }
    void demand(const Object& owner, const Document& fields, const Marks& marks) {
        result_.demands.push_back(Excerpt::of(owner.key(), fields, marks));
    }
    void supply(const Object& owner, const Document& fields, const Marks& marks = {}) {
        result_.supplies.push_back(Excerpt::of(owner.key(), fields, marks));
    }

    void supplyLabels() {
        Document labels = Document::mapping({});
        for (const std::string_view key : keys_) {
            labels = labels.with({key}, node_.document["metadata"]["labels"][key]);
        }
        supply(node_, only("labels", labels));
    }

    /// The name and one field of each container that has it, under `containers` and `initContainers`.
    Document containersWith(Document::Path path) const {
        Document fields;
        for (const char* role : {"initContainers", "containers"}) {
            for (const Document& container : spec()[role].items()) {
                if (!container.at(path).isNull()) {
                    fields =
                        fields.withAppended({role}, only("name", container["name"]).with(path, container.at(path)));
                }
            }
        }
        return fields;
    }

    void markTerms(const Document& terms, Marks& marks) {
        for (const Document& term : terms.items()) {
            for (const Document& expression : term["matchExpressions"].items()) {
                keys_.insert(expression["key"].text());
                if (!Requirement::read(expression).matches(node_.labels)) {
                    marks.push_back(&expression);
                }
            }
            std::ranges::copy(
                itemsWhere(term["matchFields"],
                           [&](const Document& each) { return !Requirement::read(each).admits(&node_.name); }),
                std::back_inserter(marks));
        }
    }

    void cordon() {
        const Document fields = only("unschedulable", node_.unschedulable);
        supply(node_, fields, {&fields["unschedulable"]});
    }

    void taints() {
        const Document taints = only("taints", node_.document["spec"]["taints"]);
        const Marks blocking = itemsWhere(taints["taints"], [&](const Document& each) {
            const Taint taint = Taint::read(each);
            return taint.blocksScheduling() && !isTolerated(taint, pod_.tolerations);
        });
        const Document tolerations = only("tolerations", spec()["tolerations"]);
        Marks missed;
        for (const Document* taint : blocking) {
            if (const Toleration* near = missedToleration(Taint::read(*taint), pod_.tolerations)) {
                missed.push_back(&tolerations["tolerations"].items()[near - pod_.tolerations.data()]);
            }
        }
        demand(pod_, tolerations, missed);
        supply(node_, taints, blocking);
    }

    void nodeAffinity() {
        const Document& terms = spec()["affinity"]["nodeAffinity"][requiredKey]["nodeSelectorTerms"];
        const Document fields = only("nodeSelector", spec()["nodeSelector"]).with({"nodeSelectorTerms"}, terms);
        Marks marks;
        for (const auto& [key, value] : spec()["nodeSelector"].members()) {
            keys_.insert(key.text());
            if (node_.document["metadata"]["labels"][key.text()] != value) {
                marks.push_back(&value);
            }
        }
        if (pod_.nodeAffinity.required && !pod_.nodeAffinity.required->matches(node_.labels, node_.name)) {
            markTerms(terms, marks);
        }
        demand(pod_, fields, marks);
        supplyLabels();
    }

    void ports() {
        const auto isTaken = [&](const Document& port) {
            const Symbol id(std::to_string(port["hostPort"].integer()) + '/' +
                            std::string(port["protocol"].text("TCP")));
            return std::ranges::any_of(cluster_.placedPods().holdersOf({id}),
                                       [&](const Placement& holder) { return holder.node == index_; });
        };
        const Document fields = containersWith({"ports"});
        Marks marks;
        for (const auto& [role, containers] : fields.members()) {
            for (const Document& container : containers.items()) {
                std::ranges::copy(itemsWhere(container["ports"], isTaken), std::back_inserter(marks));
            }
        }
        demand(pod_, fields, marks);
    }

    void resources() {
        const Document containers = containersWith({"resources", "requests"});
        const Document fields = containers.with({"resources", "requests"}, spec()["resources"]["requests"])
                                    .with({"overhead"}, spec()["overhead"]);
        Marks marks;
        Document allocatable;
        for (const Shortage& shortage : rejection_.finding.shortages) {
            const std::string_view resource = shortage.resource.view();
            marks.insert(marks.end(), {&fields["resources"]["requests"][resource], &fields["overhead"][resource]});
            for (const auto& [role, list] : containers.members()) {
                for (const Document& container : list.items()) {
                    marks.push_back(&container["resources"]["requests"][resource]);
                }
            }
            allocatable =
                allocatable.with({"allocatable", resource}, node_.document["status"]["allocatable"][resource]);
        }
        demand(pod_, fields, marks);
        supply(node_, allocatable);
    }

    void spread() {
        const Document fields = only("topologySpreadConstraints", spec()["topologySpreadConstraints"]);
        const Marks required = itemsWhere(spec()["topologySpreadConstraints"],
                                          [](const Document& each) { return SpreadConstraint::read(each).required; });
        if (cause_ < required.size()) {
            const Document& broken = *required[cause_];
            keys_.insert(broken["topologyKey"].text());
            demand(pod_, fields,
                   {&broken["topologyKey"], rejection_.code == Code::Unschedulable ? &broken["maxSkew"] : nullptr,
                    &broken["minDomains"]});
            supplyLabels();
        }
    }

    /// The owner's required terms of one kind, if `breaks` holds for one of them.
    template <class Test>
    void demandTerms(const Pod& owner, AffinityTerm::Role role, const Test& breaks) {
        const char* kind = role == AffinityTerm::Role::RequiredAffinity ? "podAffinity" : "podAntiAffinity";
        const Document fields = only(kind, only(requiredKey, owner.document["spec"]["affinity"][kind][requiredKey]));
        const Document* written = fields[kind][requiredKey].items().data();
        Marks marks;
        for (const AffinityTerm& term : owner.affinityTerms) {
            if (term.role == role && breaks(term)) {
                marks.push_back(written);
                keys_.insert(term.topologyKey.view());
            }
            written += term.role == role ? 1 : 0;
        }
        if (!marks.empty()) {
            demand(owner, fields, marks);
        }
    }

    void podAffinity() {
        using Role = AffinityTerm::Role;
        const auto isNear = [&](const AffinityTerm& term, NodeIndex other) {
            const PerNode<Topology::Domain>& domainOf = cluster_.nodes().topology(term.topologyKey).domainOf;
            return domainOf[index_] != Topology::none && domainOf[index_] == domainOf[other];
        };
        const auto meetsPod = [&](const AffinityTerm& term) {
            return std::ranges::any_of(plugins::cohortsSelectedBy(cluster_, term), [&](const Cohort& cohort) {
                return std::ranges::any_of(cohort.members,
                                           [&](const Placement& member) { return isNear(term, member.node); });
            });
        };
        if (rejection_.code == Code::UnschedulableAndUnresolvable) {
            demandTerms(pod_, Role::RequiredAffinity, std::not_fn(meetsPod));
        } else {
            demandTerms(pod_, Role::RequiredAntiAffinity, meetsPod);
        }
        if (const auto& culprits = rejection_.finding.culprits; result_.demands.empty() && !culprits.empty()) {
            const auto& other = static_cast<const Pod&>(*culprits.back());
            demandTerms(other, Role::RequiredAntiAffinity, [&](const AffinityTerm& term) {
                return plugins::theirTermSelects(cluster_, term, pod_) &&
                       isNear(term, *cluster_.nodes().find(other.nodeName));
            });
        }
        supplyLabels();
    }

    void volumes() {
        const Document fields = only("volumes", filterList(spec()["volumes"], [](const Document& each) {
                                         return !each.has("projected") && !each.has("configMap") &&
                                                !each.has("secret") && !each.has("emptyDir");
                                     }));
        const auto& culprits = rejection_.finding.culprits;
        demand(pod_, fields, itemsWhere(fields["volumes"], [&](const Document& volume) {
                   const Symbol name = volume["persistentVolumeClaim"]["claimName"].symbol();
                   const Object* claim = cluster_.find<VolumeClaim>(pod_.ns, name);
                   return !name.empty() &&
                          (claim == nullptr || contains(culprits, claim) ||
                           std::ranges::count(culprits, Kind::PersistentVolumeClaim, &Object::kind) == 0);
               }));
        for (const Object* culprit : culprits) {
            const auto* volume =
                culprit->kind == Kind::PersistentVolumeClaim
                    ? cluster_.find<PersistentVolume>(static_cast<const VolumeClaim*>(culprit)->volumeName)
                    : nullptr;
            if (volume != nullptr) {
                demandPlace(*volume);
            }
        }
        if (!keys_.empty()) {
            supplyLabels();
        }
    }

    void demandPlace(const PersistentVolume& volume) {
        const Document& labels = volume.document["metadata"]["labels"];
        const Document& terms = volume.document["spec"]["nodeAffinity"]["required"]["nodeSelectorTerms"];
        const bool isByLabel = rejection_.plugin == "VolumeZone";
        Marks marks;
        markTerms(isByLabel ? Document() : terms, marks);
        for (const Symbol* key : {&names::zone, &names::region, &names::betaZone, &names::betaRegion}) {
            if (isByLabel && labels.has(key->view())) {
                keys_.insert(key->view());
                marks.push_back(&labels[key->view()]);
            }
        }
        demand(volume, isByLabel ? only("labels", labels) : only("nodeSelectorTerms", terms), marks);
    }

    void devices() {
        demand(pod_, only("resourceClaims", spec()["resourceClaims"]), {});
        for (const DeviceClaimReference& reference : pod_.deviceClaims) {
            if (const Object* claim = cluster_.find(Kind::ResourceClaim, pod_.ns, reference.claim)) {
                const Document& fields = claim->document["spec"]["devices"];
                demand(*claim, fields, {&fields["requests"]});
            }
        }
        Document offered;
        for (const Object* slice : cluster_.all(Kind::ResourceSlice)) {
            const Document& pool = slice->document["spec"];
            for (const Document& device :
                 pool["nodeName"].text() == node_.name.view() ? pool["devices"].items() : std::span<const Document>()) {
                offered = offered.withAppended({pool["driver"].text()}, device["name"]);
            }
        }
        supply(node_, offered);
    }

    void pool() {
        const Document fields = only(
            "annotations", only(plugins::requiredPoolAnnotation, pod_.annotation(plugins::requiredPoolAnnotation)));
        keys_.insert(plugins::poolLabel);
        demand(pod_, fields, {&fields["annotations"][plugins::requiredPoolAnnotation]});
        supplyLabels();
    }

    const Cluster& cluster_;
    const Pod& pod_;
    const Node& node_;
    NodeIndex index_;
    Rejection rejection_;
    std::size_t cause_;
    /// The node's labels that the demands speak of.
    std::set<std::string_view> keys_;
    RuleExcerpts result_;
};

} // namespace

RuleExcerpts RuleExcerpts::of(const Trace& trace, NodeIndex node, std::size_t filter) {
    return Excerpter(trace, node, filter).run();
}

} // namespace schedscope
