function(frogsim_warnings target)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast
    -Wnon-virtual-dtor $<$<BOOL:${FROGSIM_WERROR}>:-Werror>)
  # g++ 12 sees overlapping copies in ordinary std::string code (GCC bug 105329).
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
endfunction()

# Makes the target frogsim_NAME known as frogsim::NAME, here and once installed.
function(frogsim_publish name)
  add_library(frogsim::${name} ALIAS frogsim_${name})
  set_target_properties(frogsim_${name} PROPERTIES EXPORT_NAME ${name})
  set_property(GLOBAL APPEND PROPERTY FROGSIM_LAYERS frogsim_${name})
endfunction()

# One library per layer, of the SOURCES at any depth. A layer links only to those below it.
function(frogsim_layer name)
  cmake_parse_arguments(LAYER "" "EXCEPT" "SOURCES;USES;HIDES" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${LAYER_SOURCES})
  if(LAYER_EXCEPT)
    list(FILTER sources EXCLUDE REGEX ${LAYER_EXCEPT})
  endif()
  add_library(frogsim_${name} STATIC ${sources})
  target_link_libraries(frogsim_${name} PUBLIC ${LAYER_USES} PRIVATE ${LAYER_HIDES})
  frogsim_publish(${name})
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
  configure_file(${PROJECT_SOURCE_DIR}/scripts/cmake/embedded_files.cpp.in ${function}.cpp @ONLY)
  target_sources(frogsim_${layer} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
endfunction()
