find_package(GTest REQUIRED)
include(GoogleTest)

frogsim_layer(test_support
  SOURCES support/conditions.cpp support/parsed_vcd.cpp support/process.cpp support/report.cpp
  USES frogsim::support
  HIDES nlohmann_json::nlohmann_json)
target_compile_definitions(frogsim_test_support PUBLIC
  FROGSIM_PROGRAM="$<TARGET_FILE:frogsim>" FROGSIM_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_dependencies(frogsim_test_support frogsim)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *_test.cpp)
add_executable(frogsim_tests support/testing.cpp ${test_sources})
target_link_libraries(frogsim_tests PRIVATE frogsim::machines frogsim::test_support GTest::gmock)
# Test bodies are many and cheap, so compile time matters more than their speed.
target_compile_options(frogsim_tests PRIVATE -O0)
frogsim_warnings(frogsim_tests)
gtest_discover_tests(frogsim_tests NO_PRETTY_VALUES PROPERTIES TIMEOUT 300)

# scripts/web/install gets what this needs.
add_test(NAME ReportPage.InABrowser
  COMMAND ${CMAKE_COMMAND} -E env FROGSIM=$<TARGET_FILE:frogsim> node ${CMAKE_CURRENT_SOURCE_DIR}/report/pages_test.mjs)
set_tests_properties(ReportPage.InABrowser PROPERTIES TIMEOUT 300)

add_executable(frogsim_beside_icarus benchmarks/beside_icarus.cpp)
target_link_libraries(frogsim_beside_icarus PRIVATE frogsim::test_support)
frogsim_warnings(frogsim_beside_icarus)

add_executable(frogsim_breadth benchmarks/breadth.cpp benchmarks/workloads.cpp)
target_link_libraries(frogsim_breadth PRIVATE frogsim::test_support frogsim::experiments)
frogsim_warnings(frogsim_breadth)

frogsim_layer(mutants SOURCES mutation/campaign.cpp mutation/judge.cpp mutation/mutator.cpp
  USES frogsim::test_support frogsim::experiments)
target_link_libraries(frogsim_tests PRIVATE frogsim::mutants)
add_executable(frogsim_mutation mutation/benchmark.cpp)
target_link_libraries(frogsim_mutation PRIVATE frogsim::mutants)
frogsim_warnings(frogsim_mutation)

# Built here too, so that it meets the same warnings and lint as the rest.
add_executable(frogsim_example ${PROJECT_SOURCE_DIR}/docs/example/selector.cpp)
target_link_libraries(frogsim_example PRIVATE frogsim::experiments)
frogsim_warnings(frogsim_example)

# The unit tests replay the targets' seeds. Only clang can link the fuzzer, and scripts/fuzz does.
frogsim_layer(fuzz_targets SOURCES fuzz/targets.cpp USES frogsim::experiments frogsim::art2_testbench)
target_link_libraries(frogsim_tests PRIVATE frogsim::fuzz_targets)
add_executable(frogsim_fuzzer EXCLUDE_FROM_ALL fuzz/fuzzer.cpp)
target_link_libraries(frogsim_fuzzer PRIVATE frogsim::fuzz_targets -fsanitize=fuzzer)
frogsim_warnings(frogsim_fuzzer)
