#include "model/Selector.h"

using namespace schedscope;

/// Whatever parses must print as something that parses to the same.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    LabelSelector selector;
    try {
        selector = LabelSelector::parse({bytes, size});
    } catch (const Error&) {
        return 0;
    }
    selector.matches(Labels::read(Document::mapping({{"a", "b"}, {"n", "7"}})));
    if (!selector.matchesEverything() && LabelSelector::parse(selector.str()).requirements != selector.requirements) {
        std::abort();
    }
    return 0;
}
