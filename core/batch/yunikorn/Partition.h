#pragma once

#include "batch/Round.h"
#include "framework/Trace.h"

namespace schedscope::batch::yunikorn {

struct User {
    std::string name = "nobody";
    std::vector<std::string> groups = {};
};

/// What has been given out, in a queue or to one user or group in it.
struct Account {
    Amounts used;
    std::int64_t applications = 0;
};

struct Queue {
    bool isLeaf() const {
        return !written["parent"].flag() && written["queues"].items().empty() && !isMadeParent && parent != nullptr;
    }
    bool admits(const User& user) const;

    /// "root.science.training"
    std::string path;
    Queue* parent = nullptr;
    /// Null for one that a rule made.
    Document written = {};
    /// Where the configuration has it, as a JSON pointer.
    std::string pointer = {};
    bool isMadeParent = false;
    Amounts most = {};
    Amounts guaranteed = {};
    std::int64_t mostApplications = 0;
    /// The namespace whose annotations bound it.
    const Object* boundBy = nullptr;
    Account account = {};
    /// By "user NAME" and "group NAME".
    std::map<std::string, Account> accounts = {};
    std::shared_ptr<Holders> holders = std::make_shared<Holders>();
    std::size_t position = 0;
};

/// The queues and the placement rules.
struct Partition {
    /// Throws Error, with the place.
    explicit Partition(const Cluster& cluster);

    /// Makes the queue if a rule may. Null if no rule places the pod's application.
    Queue* place(const Cluster& cluster, const Pod& pod, const User& user);
    void score(Trace& trace) const;
    void describe(std::vector<QueueState>& states);

    /// Null where the default is assumed.
    const Object* source = nullptr;
    Document document;
    std::map<std::string, Queue> queues;
};

/// CPU may be called `vcore`.
Amounts readResources(const Document& mapping);
/// A label or an annotation of the pod under YuniKorn's prefix.
std::string_view markOf(const Object& object, std::string_view key);
std::string_view queueNamedBy(const Pod& pod);
/// The JSON in an annotation. Null for anything else, which YuniKorn passes over too.
Document jsonIn(const Object& object, std::string_view key);

} // namespace schedscope::batch::yunikorn
