find_package(absl REQUIRED)
find_package(CURL REQUIRED)
find_package(fmt REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(LibArchive REQUIRED)
find_package(OpenSSL REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(simdjson REQUIRED)
find_package(TBB REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-0.1)
pkg_check_modules(re2 REQUIRED IMPORTED_TARGET re2)
pkg_check_modules(rapidjson REQUIRED IMPORTED_TARGET RapidJSON)

add_layer(model LINKS PkgConfig::rapidjson TBB::tbb)
target_link_libraries(model PUBLIC absl::flat_hash_map absl::inlined_vector absl::int128 absl::node_hash_map
    absl::strings absl::time fmt::fmt PkgConfig::re2 Threads::Threads)

add_layer(admission USES model)
add_layer(snapshot USES admission
    LINKS ICU::uc LibArchive::LibArchive PkgConfig::rapidjson PkgConfig::yaml simdjson::simdjson ZLIB::ZLIB)
add_layer(cel USES model)
add_layer(framework USES model)
add_layer(plugins USES framework cel)
add_layer(whatif USES admission framework snapshot)
add_layer(autoscaling USES whatif)
add_layer(batch USES plugins whatif)
add_layer(simulation USES autoscaling batch)
add_layer(diagnosis USES plugins simulation)
add_layer(fixes USES diagnosis)
add_layer(checks USES fixes)
add_layer(history USES diagnosis LINKS absl::cleanup ZLIB::ZLIB)
add_layer(redaction USES history LINKS absl::cleanup)
add_layer(presentation USES checks history)
add_layer(report USES presentation LINKS ICU::uc)
add_layer(kube USES framework snapshot LINKS absl::cleanup CURL::libcurl OpenSSL::SSL)
add_layer(workspace USES presentation kube redaction LINKS absl::cleanup)

share_precompiled_headers(LAYERS model snapshot admission cel
    HEADERS <model/ClusterBuilder.h> <model/Fields.h> <model/Strings.h> <fmt/format.h> <map> <set>)
share_precompiled_headers(LAYERS framework plugins whatif autoscaling batch simulation diagnosis fixes checks history
    redaction presentation report kube workspace
    HEADERS <framework/Scheduler.h> <model/ClusterBuilder.h> <model/Fields.h> <fmt/format.h> <mutex>)

set_source_files_properties(workspace/About.cpp PROPERTIES COMPILE_DEFINITIONS SCHEDSCOPE_VERSION="${PROJECT_VERSION}")
if(NOT SCHEDSCOPE_SANITIZERS)
    set_source_files_properties(workspace/Memory.cpp PROPERTIES COMPILE_DEFINITIONS SCHEDSCOPE_MIMALLOC)
endif()
if(SCHEDSCOPE_SANITIZERS STREQUAL "thread")
    set_source_files_properties(model/Parallel.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=thread
        COMPILE_DEFINITIONS SCHEDSCOPE_RACE_CHECK SKIP_PRECOMPILE_HEADERS ON)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # Takes what is the same for all of a node's pods out of preemption's loops.
    set_source_files_properties(plugins/NodeResources/NodeResourcesFit.cpp PROPERTIES COMPILE_OPTIONS -funswitch-loops)
endif()
