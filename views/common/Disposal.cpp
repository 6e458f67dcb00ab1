#include "common/Disposal.h"

#include "kube/TaskPool.h"

namespace schedscope::views {

void releaseInBackground(std::shared_ptr<const void> last) {
    // Never destroyed, as what it releases may post to it again.
    static auto& pool = *new TaskPool(1);
    pool.post([last = std::move(last)]() mutable { last.reset(); });
}

} // namespace schedscope::views
