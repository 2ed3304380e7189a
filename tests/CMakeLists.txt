find_package(Catch2 REQUIRED)
find_package(nlohmann_json REQUIRED)
include(Catch)

# Tests spend their time in the product, so they are compiled for a quick build.
add_compile_options(-O0)


file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
compile_together(test_support)
# It holds all of Catch's own code, which no other file may see.
set_property(SOURCE support/catch_runner.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC sandtable_internals Catch2::Catch2)
# Only one file knows where the checkout is, so that ccache can serve the others to every checkout.
set(cli_program $<TARGET_FILE:sandtable-cli>)
set_property(SOURCE support/paths.cpp PROPERTY COMPILE_DEFINITIONS
  TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}" CLI_PROGRAM="${cli_program}" CMAKE_PROGRAM="${CMAKE_COMMAND}")

add_subdirectory(fuzz)

# Beast is slow to compile, and Windows's headers must not reach the other files of a unity build.
add_library(http_client STATIC teams/http_client.cpp)
target_include_directories(http_client PUBLIC .)
target_include_directories(http_client SYSTEM PRIVATE ${boost_headers})
target_link_libraries(http_client PUBLIC sandtable_teams)

file(GLOB core_sources CONFIGURE_DEPENDS core/*.cpp host/*.cpp rules/*.cpp lab/*.cpp mail/*.cpp debrief/*.cpp conformance/*.cpp cli/*.cpp
  shorthand/*.cpp fuzz/*_test.cpp teams/*_test.cpp teams/served.cpp)
list(FILTER core_sources EXCLUDE REGEX ${other_platform})
add_executable(core-tests ${core_sources})
compile_together(core-tests)
link_rules_first(core-tests)
target_link_libraries(core-tests PRIVATE fuzz_readers http_client nlohmann_json::nlohmann_json)
target_compile_definitions(core-tests PRIVATE VALIJSON_USE_EXCEPTIONS=1)
target_precompile_headers(core-tests PRIVATE support/catch.hpp)
add_dependencies(core-tests sandtable-cli)
# Under Wine, the core's tests are run as one program.
if(CMAKE_CROSSCOMPILING)
  return()
endif()
catch_discover_tests(core-tests PROPERTIES ENVIRONMENT XDG_STATE_HOME=${CMAKE_CURRENT_BINARY_DIR}/state)

# A program of its own, since it stands in for part of the C library.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_executable(fault-tests core/main.cpp faults/failing_disk.cpp faults/game_faults_test.cpp)
  target_link_libraries(fault-tests PRIVATE test_support)
  set_target_properties(fault-tests PROPERTIES ENABLE_EXPORTS ON)
  if(SANDTABLE_GUI)
    target_sources(fault-tests PRIVATE faults/export_faults_test.cpp)
    target_link_libraries(fault-tests PRIVATE sandtable_reports)
  endif()
  compile_together(fault-tests)
  catch_discover_tests(fault-tests PROPERTIES ENVIRONMENT XDG_STATE_HOME=${CMAKE_CURRENT_BINARY_DIR}/state)
endif()

# A program built without the sanitizers cannot link a library built with them.
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_CXX_FLAGS_RELEASE MATCHES sanitize)
  add_test(NAME "The library's example builds in another project and plays" COMMAND ${CMAKE_COMMAND}
    -DROOT=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/library/example.cmake)
endif()

if(SANDTABLE_GUI)
  add_subdirectory(gui)
  if(NOT CMAKE_CXX_FLAGS_RELEASE MATCHES sanitize)
    add_subdirectory(browser)
    add_test(NAME "The console gives its help where there is no display" COMMAND sandtable --help)
    set_tests_properties("The console gives its help where there is no display" PROPERTIES
      ENVIRONMENT QT_QPA_PLATFORM=none PASS_REGULAR_EXPRESSION --teams-at)
  endif()
endif()
