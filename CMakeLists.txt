cmake_minimum_required(VERSION 3.22)
file(STRINGS include/sandtable/version.hpp version REGEX "version = ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
project(Sandtable VERSION ${version} LANGUAGES CXX)

option(SANDTABLE_GUI "Build the console and the exports, which need Qt 6" ${PROJECT_IS_TOP_LEVEL})
option(SANDTABLE_TESTS "Build the tests and the benchmark" ${PROJECT_IS_TOP_LEVEL})

set(SANDTABLE_UNITY folder CACHE STRING "Compile as one unit each folder or few small folders, each target, or each file")
set(SANDTABLE_EDITED "" CACHE STRING "Sources to compile by themselves, so that an edit to one is quick")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Leaving a struct's later members to their defaults is meant, so that warning is off.
add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
# Nothing replaces our functions when the program is loaded, so they may be inlined.
add_compile_options(-fno-semantic-interposition)

# GCC spends a tenth of a large unit's time on collecting its garbage, unless it may have this much memory first.
add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:--param=ggc-min-heapsize=786432>)

if(WIN32)
  enable_language(RC)
  add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
  # As much stack as on Linux, so that the limits on nesting hold.
  add_link_options(-Wl,--stack,8388608)
endif()

# Gives a Windows program its icon, version and manifest.
function(describe_program target description)
  if(WIN32)
    configure_file(${PROJECT_SOURCE_DIR}/resources/packaging/windows/program.rc.in ${target}.rc @ONLY)
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}.rc)
  endif()
endfunction()

# Most of a compiler's time goes on the same headers and templates, so a folder's sources are compiled together.
# Each further argument names small folders under src/ that share one unit, as in "json|dice".
# Lint reads a whole target together, which shows that no file-local name is used twice.
function(compile_together target)
  if(SANDTABLE_UNITY STREQUAL "file")
    return()
  endif()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source NORMALIZE)
    cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE name)
    cmake_path(IS_PREFIX PROJECT_BINARY_DIR ${source} generated)
    get_filename_component(group ${name} DIRECTORY)
    foreach(folders IN LISTS ARGN)
      if(group MATCHES "^src/(${folders})(/|$)")
        set(group ${folders})
      endif()
    endforeach()
    string(MAKE_C_IDENTIFIER ${group} group)
    if(SANDTABLE_UNITY STREQUAL "target")
      set(group all)
    endif()
    if(generated)
      set(group generated)
    endif()
    if(NOT name IN_LIST SANDTABLE_EDITED)
      set_property(SOURCE ${source} PROPERTY UNITY_GROUP ${group})
    endif()
  endforeach()
endfunction()

# For code that spends its time in Qt, in the rules or in waiting. Optimising it further would only slow the build.
function(optimise_lightly target)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-Og>)
endfunction()

# A linker keeps the first copy of each template. That must be the rules' optimised one, or they run several times slower.
function(link_rules_first target)
  if(NOT APPLE)
    target_link_options(${target} PRIVATE LINKER:--whole-archive $<TARGET_FILE:sandtable_rules> LINKER:--no-whole-archive)
  endif()
endfunction()

# Files named for a platform are built only there.
if(WIN32)
  set(other_platform "_posix(_test)?\\.cpp$")
else()
  set(other_platform "_windows(_test)?\\.cpp$")
endif()

if(SANDTABLE_GUI)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets PrintSupport Svg)
endif()

include(GNUInstallDirs)
add_subdirectory(src)
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_CROSSCOMPILING)
  include(resources/packaging/install.cmake)
endif()

if(SANDTABLE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
