// Usage: parsers FILE. What the parser alone takes for a file that is in memory already.

#include "snapshot/YamlParser.h"

#include <benchmark/benchmark.h>
#include <simdjson.h>

#include <iostream>

int main(int count, char** arguments) {
    benchmark::Initialize(&count, arguments);
    simdjson::padded_string text;
    if (count != 2 || simdjson::padded_string::load(arguments[1]).get(text) != simdjson::SUCCESS) {
        std::cerr << "Usage: parsers FILE\n";
        return 2;
    }
    const auto run = [&, isJson = std::string_view(arguments[1]).ends_with(".json")](benchmark::State& state) {
        while (state.KeepRunning()) {
            if (isJson) {
                simdjson::dom::parser parser;
                benchmark::DoNotOptimize(parser.parse(text).value());
            } else {
                for (schedscope::YamlParser parser(text); parser.advance();) {
                }
            }
        }
    };
    benchmark::RegisterBenchmark("parse", run)->Unit(benchmark::kMillisecond)->Iterations(1);
    benchmark::RunSpecifiedBenchmarks();
}
