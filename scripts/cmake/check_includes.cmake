# Fails the build if an include points against the order of the layers. Run with -P, in the root.

# Each folder may include from itself and from those before it.
set(order
  modules/core modules/logic modules/kit modules/MACHINE
  src/support src/config src/netlist src/results src/wave src/render src/plot src/run src/analysis
  src/experiments src/report src/cli
  testbench/examples testbench/kit testbench/MACHINE testbench/main.cpp)

function(rank_of path result)
  string(REGEX MATCH "^([a-z]+)/[^/]+" folder ${path})
  list(FIND order ${folder} rank)
  if(rank EQUAL -1)
    list(FIND order ${CMAKE_MATCH_1}/MACHINE rank)
  endif()
  set(${result} ${rank} PARENT_SCOPE)
  cmake_path(GET folder FILENAME name)
  set(${result}_name ${name} PARENT_SCOPE)
endfunction()

file(GLOB_RECURSE files RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} modules/*.h modules/*.cpp src/*.h src/*.cpp testbench/*.h testbench/*.cpp)
foreach(file IN LISTS files)
  rank_of(${file} own)
  file(STRINGS ${file} lines REGEX "^ *# *include *(\"|<(modules|src|testbench|tests)/)")
  foreach(line IN LISTS lines)
    string(REGEX REPLACE "^[^\"<]*.([^\">]+).*" "\\1" header "${line}")
    if(NOT header MATCHES "^(modules|src|testbench)/" OR header MATCHES "\\.\\.")
      message(SEND_ERROR "${file} may not include ${header}; give a path from modules/, src/ or testbench/")
      continue()
    endif()
    rank_of(${header} other)
    list(GET order ${other} layer)
    # A machine's files are for that machine alone.
    if(own EQUAL -1 OR other GREATER own OR (layer MATCHES MACHINE AND NOT own_name STREQUAL other_name))
      message(SEND_ERROR "${file} may not include ${header}; see docs/architecture.md")
    endif()
  endforeach()
endforeach()
