# Writes a source file that holds the named scenarios, so that the programs need no files beside them.
function(embed_scenarios output)
  set(arrays "")
  set(rows "")
  foreach(id IN LISTS ARGN)
    set(path ${PROJECT_SOURCE_DIR}/scenarios/${id}/scenario.json)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    file(READ ${path} hex HEX)
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${hex}")
    string(MAKE_C_IDENTIFIER ${id} name)
    string(APPEND arrays "constexpr char ${name}[] = {${bytes}};\n")
    string(APPEND rows "{\"${id}\", {${name}, sizeof ${name}}},")
  endforeach()
  file(CONFIGURE OUTPUT ${output} @ONLY CONTENT [[
#include "rules/catalogue/catalogue.hpp"
namespace sandtable {
@arrays@
constexpr BuiltIn all[] = {@rows@};
std::span<const BuiltIn> built_in_scenarios() { return all; }
}
]])
endfunction()
