#include "cel/Program.h"

using namespace schedscope;

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    static const cel::Value device = cel::Value::of(cel::Map{{{{std::string("model")}, {std::string("a100")}},
                                                              {{std::string("cores")}, {std::int64_t{8}}},
                                                              {{std::string("size")}, {Quantity::ofUnits(1024)}}}});
    try {
        cel::Program({bytes, size}).holdsFor("device", device);
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
