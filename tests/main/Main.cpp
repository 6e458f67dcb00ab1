#include "support/Testing.h"

#include <cstdio>

// Usage: FOLDER-tests CLASS [QT TEST'S ARGUMENTS...]
int main(int argc, char** argv) {
    const auto& classes = schedscope::testing::testClasses();
    const auto chosen = classes.find(argc > 1 ? argv[1] : "");
    if (chosen == classes.end()) {
        fmt::print(stderr, "Name one of these tests:\n");
        for (const auto& [name, run] : classes) {
            fmt::print(stderr, "  {}\n", name);
        }
        return 2;
    }
    argv[1] = argv[0];
    return chosen->second(argc - 1, argv + 1);
}
