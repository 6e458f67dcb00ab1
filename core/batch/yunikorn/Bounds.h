#pragma once

#include "batch/yunikorn/Partition.h"

namespace schedscope::batch::yunikorn {

/// The maxima along the path of an application's queue: the queues' own, and those for its user.
class Bounds {
public:
    Bounds(const Partition& partition, Queue& leaf, const User& user);

    /// Each holds the ticket if it says no.
    bool haveSlot(Ticket& ticket) const;
    /// `all` is what the application's waiting pods ask for, this one among them.
    bool haveRoom(Ticket& ticket, const Pod& pod, const Amounts& all) const;
    bool canEverHold(Ticket& ticket, const Amounts& gang) const;

    void start() const;
    void charge(const SymbolPair& application, const Amounts& amounts) const;

private:
    struct Bound {
        const Queue* queue;
        /// "user alice" or "group science". Empty for the queue's own.
        std::string whose;
        Account* account;
        Amounts most;
        std::int64_t mostApplications;
        /// Of the mapping that sets it.
        std::string pointer;
    };

    void addLimits(Queue& queue, const User& user);
    bool haveRoomAmong(bool ofUsers, Ticket& ticket, const Pod& pod, const Amounts& all) const;
    void proposeRaising(Ticket& ticket, const Bound& bound, const Amounts& amounts) const;

    const Partition* partition_;
    Queue* leaf_;
    std::vector<Bound> bounds_;
};

} // namespace schedscope::batch::yunikorn
