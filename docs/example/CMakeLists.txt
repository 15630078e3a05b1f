cmake_minimum_required(VERSION 3.25)
project(selector LANGUAGES CXX)

set(FROGSIM_GIT_URL "" CACHE STRING "Where to fetch frogsim from. Left empty, an installed one is used")
set(FROGSIM_GIT_TAG main CACHE STRING "The branch, tag or commit to fetch")

if(FROGSIM_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(frogsim GIT_REPOSITORY ${FROGSIM_GIT_URL} GIT_TAG ${FROGSIM_GIT_TAG})
  FetchContent_MakeAvailable(frogsim)
else()
  find_package(frogsim 0.3 REQUIRED)
endif()

add_executable(selector selector.cpp)
target_link_libraries(selector PRIVATE frogsim::experiments)
