# What the libraries link to. The installed CMake package reads this file too.
find_package(PkgConfig REQUIRED)
pkg_check_modules(GRAPHVIZ REQUIRED IMPORTED_TARGET libgvc)
include(${CMAKE_CURRENT_LIST_DIR}/systemc.cmake)
pkg_check_modules(TOMLPLUSPLUS REQUIRED IMPORTED_TARGET tomlplusplus)
pkg_check_modules(Z3 REQUIRED IMPORTED_TARGET z3)
find_package(Boost REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(TBB REQUIRED)
find_package(ZLIB REQUIRED)

# libcsv comes with no file for CMake or pkg-config.
if(NOT TARGET frogsim::libcsv)
  find_library(CSV_LIBRARY csv REQUIRED)
  add_library(frogsim::libcsv UNKNOWN IMPORTED)
  set_target_properties(frogsim::libcsv PROPERTIES IMPORTED_LOCATION ${CSV_LIBRARY})
endif()
