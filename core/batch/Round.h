#pragma once

#include "batch/Amounts.h"
#include "model/Cluster.h"
#include "model/Fields.h"

#include <absl/container/flat_hash_map.h>

/// Queues that stand in front of the scheduler, or replace it.
namespace schedscope::batch {

enum class System : std::uint8_t { Kueue, Volcano, YuniKorn };

std::string_view nameOf(System system);

/// What keeps a group waiting.
enum class Hindrance : std::uint8_t { None, Queue, Preempting, TooFewPods, Nodes };

/// A change that might let a group in. Nothing is known of it until it has been tried.
struct Proposal {
    enum class Reach : std::uint8_t { Slip, SharedQueue, OwnJob, OtherQueue, OthersWork };

    /// A slip, if the queue that was written does not exist and is nearly this one.
    static Proposal toUseQueue(const Symbol& queue, const Symbol& written, bool exists, const Object& object,
                               Document patch);

    /// Of an object that is named and missing. It gets the API version of `sibling`.
    static Proposal toCreate(Text title, const Object& sibling, Kind kind, const SymbolPair& id, const Document& spec);

    Text title;
    Reach reach = Reach::SharedQueue;
    /// Null for one that is to be created.
    const Object* object = nullptr;
    /// A merge patch, as a list a JSON patch, or the new object. Null deletes the object.
    Document patch = {};
};

/// A group that has taken some of a quota.
struct Holder {
    SymbolPair id;
    Amounts amounts;
    /// It reserves room, but runs nothing.
    const Object* idle = nullptr;
};

using Holders = std::vector<Holder>;

/// A group that waits, and what its system does with it.
struct Ticket {
    /// Takes the first hindrance that is named.
    Ticket& hold(Text why, Hindrance by = Hindrance::Queue);

    System system = System::Kueue;
    SymbolPair id;
    /// The Job, Workload or PodGroup, or else its first pod.
    const Object* object = nullptr;
    /// Those that wait.
    std::vector<const Pod*> pods = {};
    std::int64_t members = 0;
    std::int64_t minimum = 0;
    Symbol queue = {};
    /// Among those that are left waiting in its queue, from 1.
    std::size_t place = 0;
    bool isAdmitted = false;

    Hindrance hindrance = Hindrance::None;
    Text reason = {};
    std::vector<Text> notes = {};
    /// The real remedy, where it cannot be tried.
    Text advice = {};
    /// What the system would write, and what it last wrote.
    std::optional<std::string> message = {};
    std::string_view recorded = {};
    std::vector<Text> doubts = {};

    /// How much more of a quota it needs, and who has that quota.
    Amounts lacking = {};
    std::shared_ptr<const Holders> holders = {};
    std::function<std::vector<Proposal>()> propose = {};

    /// By pod set and resource.
    std::map<Symbol, std::map<Symbol, Symbol>> flavors = {};
    std::vector<SymbolPair> victims = {};
    std::vector<std::pair<const Pod*, Symbol>> nodes = {};
    /// The pod that found no node, in the cluster as it was then.
    PodPtr misfit = {};
    ClusterPtr misfitAmong = {};
    /// The objects as the system leaves them. It is set where they change.
    std::function<std::vector<ObjectPtr>()> writes = {};
};

/// A queue or a cohort, before the round.
struct QueueState {
    struct Line {
        Symbol resource;
        Symbol flavor;
        std::int64_t used = 0;
        std::int64_t guaranteed = 0;
        std::int64_t borrowed = 0;
        /// Nothing where there is no bound.
        std::optional<std::int64_t> free = {};
    };

    System system = System::Kueue;
    Symbol name;
    /// A position in `Round::queues`.
    std::optional<std::size_t> parent = {};
    std::vector<Line> lines = {};
    /// What the groups that wait in it, or under it, ask for.
    Amounts waiting = {};
};

/// What the systems do with all that waits, if nothing else changes. It points into its cluster.
struct Round {
    /// Null for null too.
    const Ticket* ticketOf(const Object* object) const;

    std::vector<Ticket> tickets;
    std::vector<QueueState> queues;
    /// Positions in `tickets`, by their objects and pods.
    absl::flat_hash_map<const Object*, std::size_t> positions;
};

using RoundPtr = std::shared_ptr<const Round>;

/// The few others whose names are nearest to the one that was written, the nearest first.
std::vector<const Object*> nearestTo(const Symbol& written, std::vector<const Object*> objects);

/// "Queue team-a has 2 of its 8 cpu free; it asks for 4."
Text describeShortage(const Symbol& queue, const Symbol& resource, std::int64_t free, std::int64_t most,
                      std::int64_t asked);

/// Names the object and the field in a fault that reading `document` meets.
template <class Reader>
auto readFrom(const std::string& place, const Document& document, const Reader& read) {
    try {
        return read();
    } catch (const BadValue& fault) {
        throw Error(Text::join({place, FieldPath::find(document, fault.where()).describe(fault.text())}, ": "));
    }
}

template <class Reader>
auto readFrom(const Object& object, const Reader& read) {
    return readFrom(std::string(infoOf(object.kind).name) + ' ' + object.key(), object.document, read);
}

std::string_view labelOf(const Object& object, std::string_view key);

} // namespace schedscope::batch
