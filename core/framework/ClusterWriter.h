#pragma once

#include "model/Pod.h"

namespace schedscope {

/// A change to an object, as a function, so that a writer can apply it to a fresh and whole copy.
struct ObjectChange {
    const Object* object = nullptr;
    std::function<Document(const Document&)> apply;
};

/// Where PreBind and Bind write. Its methods throw Error.
class ClusterWriter {
public:
    virtual ~ClusterWriter() = default;

    /// False for a simulation, in which nothing outside the process may be told to bind.
    virtual bool isReal() const = 0;
    /// An object as it is now, and whole.
    virtual Document fetch(Kind kind, const Symbol& ns, const Symbol& name) = 0;
    virtual void update(const ObjectChange& change) = 0;
    /// Throws if nothing may be written any more, by this writer or by an extender.
    virtual void checkMayWrite() {}
    virtual void bind(const Pod& pod, const Symbol& nodeName) = 0;
};

} // namespace schedscope
