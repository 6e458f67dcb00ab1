#include "workspace/Memory.h"

#ifdef SCHEDSCOPE_MIMALLOC
#include <mimalloc.h>
#endif

namespace schedscope {

void preferLargePages() {
#ifdef SCHEDSCOPE_MIMALLOC
    mi_option_enable(mi_option_large_os_pages);
#endif
}

} // namespace schedscope
