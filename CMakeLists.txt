cmake_minimum_required(VERSION 3.25)
project(frogsim VERSION 0.3.0 LANGUAGES CXX
  DESCRIPTION "Gate-level SystemC simulator of FROG, Bose's 1973 learning machine")

option(FROGSIM_TESTS "Build the tests and the benchmark" ${PROJECT_IS_TOP_LEVEL})
option(FROGSIM_WERROR "Treat warnings as errors" OFF)
option(FROGSIM_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)

if(NOT PROJECT_IS_TOP_LEVEL)
  # The enclosing project builds only the layers that it links to.
  set_property(DIRECTORY PROPERTY EXCLUDE_FROM_ALL ON)
elseif(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_CXX_EXTENSIONS OFF)

if(FROGSIM_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

include(GNUInstallDirs)
include(scripts/cmake/dependencies.cmake)
include(scripts/cmake/layers.cmake)

add_subdirectory(modules)
add_subdirectory(src)
add_subdirectory(testbench)

if(FROGSIM_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(PROJECT_IS_TOP_LEVEL)
  include(scripts/cmake/package.cmake)
endif()
