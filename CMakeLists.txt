cmake_minimum_required(VERSION 3.25)
project(frogsim VERSION 0.1.0 LANGUAGES CXX)

option(FROGSIM_TESTS "Build the tests and the benchmark" ${PROJECT_IS_TOP_LEVEL})
option(FROGSIM_WERROR "Treat warnings as errors" OFF)
option(FROGSIM_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_CXX_EXTENSIONS OFF)

find_package(PkgConfig REQUIRED)
pkg_check_modules(GRAPHVIZ REQUIRED IMPORTED_TARGET libgvc)
pkg_check_modules(SYSTEMC REQUIRED IMPORTED_TARGET systemc)
pkg_check_modules(TOMLPLUSPLUS REQUIRED IMPORTED_TARGET tomlplusplus)
find_package(Boost REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(mimalloc REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(TBB REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)

if(FROGSIM_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

function(frogsim_warnings target)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast
    -Wnon-virtual-dtor $<$<BOOL:${FROGSIM_WERROR}>:-Werror>)
  # g++ 12 sees overlapping copies in ordinary std::string code (GCC bug 105329).
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
endfunction()

# One library per layer. A layer links only to those below it.
function(frogsim_layer name)
  cmake_parse_arguments(LAYER "" "" "SOURCES;USES;HIDES" ${ARGN})
  file(GLOB sources CONFIGURE_DEPENDS ${LAYER_SOURCES})
  add_library(frogsim_${name} STATIC ${sources})
  add_library(frogsim::${name} ALIAS frogsim_${name})
  target_link_libraries(frogsim_${name} PUBLIC ${LAYER_USES} PRIVATE ${LAYER_HIDES})
  frogsim_warnings(frogsim_${name})
endfunction()

# Compiles files into a layer, which gains `std::string_view function(std::string_view file_name)`.
function(frogsim_embed layer function)
  file(GLOB files CONFIGURE_DEPENDS ${ARGN})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  set(entries "")
  foreach(path IN LISTS files)
    cmake_path(GET path FILENAME name)
    file(READ ${path} text)
    string(APPEND entries "      {\"${name}\", R\"embedded(${text})embedded\"},\n")
  endforeach()
  configure_file(${PROJECT_SOURCE_DIR}/scripts/embedded_files.cpp.in ${function}.cpp @ONLY)
  target_sources(frogsim_${layer} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
endfunction()

add_subdirectory(modules)
add_subdirectory(testbench)
add_subdirectory(src)

if(FROGSIM_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
