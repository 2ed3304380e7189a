#pragma once

namespace sandtable::test {

const char* tests_folder();
const char* cli_program();
const char* cmake_program();

}  // namespace sandtable::test
