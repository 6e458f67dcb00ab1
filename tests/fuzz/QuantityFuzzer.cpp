#include "model/Quantity.h"

using namespace schedscope;

/// Whatever parses must print as something that parses to the same.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    try {
        const Quantity quantity = Quantity::read(std::string_view(bytes, size));
        if (Quantity::parse(quantity.str()) != quantity || Quantity::ofUnits(std::abs(quantity.units())) < quantity) {
            std::abort();
        }
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
