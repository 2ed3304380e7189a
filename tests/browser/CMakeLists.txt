# The team page, in Chromium. The system's own Python is the one that has the system's Selenium.
find_program(SANDTABLE_PYTHON python3 HINTS /usr/bin REQUIRED)
foreach(part class page scenarios secrets)
  add_test(NAME "In a browser: ${part}" COMMAND ${SANDTABLE_PYTHON} -B -m unittest -v test_${part}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  # Chromium keeps more than one core busy.
  set_tests_properties("In a browser: ${part}" PROPERTIES PROCESSORS 2
    ENVIRONMENT SANDTABLE_CLI=$<TARGET_FILE:sandtable-cli>)
endforeach()
