#pragma once

#include "batch/volcano/Settings.h"

#include <deque>

namespace schedscope::batch::volcano {

/// Volcano counts in doubles.
using Sums = std::map<Symbol, double>;

Sums sumsOf(const Amounts& amounts);
bool asksNothing(const Pod& pod);

struct Queue {
    const Document& spec() const { return object->document["spec"]; }
    bool isOpen() const { return object->document["status"]["state"].text("Open") == "Open"; }

    const Object* object = nullptr;
    /// Only under the capacity plugin's hierarchy.
    Queue* parent = nullptr;
    std::vector<Queue*> children = {};
    Amounts guarantee = {};
    Amounts capability = {};
    /// The capability, less what is guaranteed to others.
    Amounts ceiling = {};
    Sums deserved = {};
    Amounts allocated = {};
    Amounts requested = {};
    /// What admitted groups have yet to take, and what groups have taken beyond their minimum.
    Amounts reserved = {};
    Amounts elastic = {};
    bool hasGroups = false;
    std::shared_ptr<Holders> holders = std::make_shared<Holders>();
    std::size_t position = 0;
};

/// A PodGroup, or the one that the controller would make.
struct Group {
    bool isReady() const { return running >= ticket.minimum; }

    Ticket ticket;
    /// Null if there is none yet.
    const Object* podGroup = nullptr;
    Queue* queue = nullptr;
    std::int64_t priority = 0;
    std::optional<Amounts> minResources = {};
    Amounts allocated = {};
    /// Bound or succeeded.
    std::int64_t running = 0;
    /// Waiting pods that ask for nothing, which count as placed.
    std::int64_t bestEffort = 0;
    std::map<Symbol, std::int64_t> roles = {};
    std::map<Symbol, std::int64_t> leastByRole = {};
    /// As Volcano names their states.
    std::map<std::string, std::int64_t> states = {};
    /// The position in `ticket.pods` of the first that has not been tried.
    std::size_t nextPod = 0;
};

/// The queues and groups, with their sums.
class Ledger {
public:
    /// Throws Error.
    Ledger(const Cluster& cluster, const Settings& settings);

    /// To the queue and those above it.
    static void add(Queue& queue, Amounts Queue::*sum, const Amounts& amounts, std::int64_t sign = 1);
    void describe(Round& round);

    Amounts total;
    std::map<Symbol, Queue> queues;
    std::deque<Group> groups;
    /// What the overcommit plugin counts as promised, and to whom.
    Amounts promised;
    std::shared_ptr<Holders> promisees = std::make_shared<Holders>();

private:
    void readQueues(const Cluster& cluster, bool isTree);
    void readGroups(const Cluster& cluster);
    void count(Group& group);
    void setCeilings(std::span<Queue* const> siblings, const Amounts& whole);
    void shareByWeight();

    std::vector<Queue*> tops_;
};

} // namespace schedscope::batch::volcano
