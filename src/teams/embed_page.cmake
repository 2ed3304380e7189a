# Writes a source file that holds the team page, so that even a build without Qt can serve it.
# Run it with -P, and with OUTPUT and FILES.
set(arrays "")
set(rows "")
foreach(path IN LISTS FILES)
  get_filename_component(name ${path} NAME)
  string(MAKE_C_IDENTIFIER "page_${name}" array)
  file(READ ${path} hex HEX)
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${hex}")
  string(APPEND arrays "constexpr char ${array}[] = {${bytes}0};\n")
  string(APPEND rows "{\"${name}\", {${array}, sizeof ${array} - 1}},")
endforeach()
file(WRITE ${OUTPUT} "#include \"teams/page_files.hpp\"
namespace sandtable::teams {
${arrays}
constexpr EmbeddedFile all[] = {${rows}};
std::span<const EmbeddedFile> embedded_files() { return all; }
}
")
