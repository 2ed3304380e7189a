# The library is static, so whoever links it links these too.
include(CMakeFindDependencyMacro)
foreach(sandtable_needs Threads fmt nlohmann_json spdlog PkgConfig)
  find_dependency(${sandtable_needs})
endforeach()
pkg_check_modules(sodium REQUIRED QUIET IMPORTED_TARGET libsodium)
pkg_check_modules(utf8proc REQUIRED QUIET IMPORTED_TARGET libutf8proc)
include(${CMAKE_CURRENT_LIST_DIR}/SandtableTargets.cmake)
