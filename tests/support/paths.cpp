#include "support/paths.hpp"

namespace sandtable::test {

const char* tests_folder() {
  return TESTS_FOLDER;
}

const char* cli_program() {
  return CLI_PROGRAM;
}

const char* cmake_program() {
  return CMAKE_PROGRAM;
}

}  // namespace sandtable::test
