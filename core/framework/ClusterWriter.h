#pragma once

#include "model/Pod.h"

#include <functional>

namespace schedscope {

/// A change to an object, as a function, so that a writer can apply it to a fresh and whole copy.
struct ObjectChange {
    const Object* object = nullptr;
    /// A null result deletes the object, whatever its finalizers.
    std::function<Document(const Document&)> apply;
    /// The object is not in the cluster, and is created first.
    bool isNew = false;
};

/// Where PreBind and Bind write. Its methods throw Error.
class ClusterWriter {
public:
    virtual ~ClusterWriter() = default;

    /// False for a simulation, in which nothing outside the process may be told to bind.
    virtual bool isReal() const = 0;
    /// The object as it is now, and whole.
    virtual Document fetch(const Object& object) = 0;
    virtual void update(const ObjectChange& change) = 0;
    /// Sets one field of the status of a pod that is about to be bound.
    virtual void setStatus(const Pod& pod, std::string_view field, const Document& value) = 0;
    /// Throws if nothing may be written any more, by this writer or by an extender.
    virtual void checkMayWrite() {}
    virtual void bind(const Pod& pod, const Symbol& nodeName) = 0;
};

} // namespace schedscope
