# GuiPrivate lets a test plug displays in and out. Before Qt 6.9 it comes with Gui.
set(QT_NO_PRIVATE_MODULE_WARNING ON)
find_package(Qt6 REQUIRED COMPONENTS Test)
if(NOT TARGET Qt6::GuiPrivate)
  find_package(Qt6 REQUIRED COMPONENTS GuiPrivate)
endif()

add_library(gui_rig STATIC rig.cpp lesson.cpp misfits.cpp)
target_link_libraries(gui_rig PUBLIC test_support sandtable_gui Qt6::Test Qt6::GuiPrivate)

file(GLOB gui_test_sources CONFIGURE_DEPENDS *_test.cpp ../reports/*.cpp)
add_executable(gui-tests main.cpp ${gui_test_sources})
target_link_libraries(gui-tests PRIVATE gui_rig)
add_dependencies(gui-tests sandtable-cli)
target_precompile_headers(gui-tests PRIVATE ../support/catch.hpp <QApplication> <QLineEdit> <QPushButton> <QListWidget>)
catch_discover_tests(gui-tests PROPERTIES TIMEOUT 300)

add_executable(sandtable-screenshots screenshots.cpp)
target_link_libraries(sandtable-screenshots PRIVATE gui_rig)

add_executable(empty-window ../bench/empty_window.cpp)
target_link_libraries(empty-window PRIVATE Qt6::Widgets)
file(GLOB bench_sources CONFIGURE_DEPENDS ../bench/*.cpp)
list(FILTER bench_sources EXCLUDE REGEX empty_window)
add_executable(sandtable-bench ${bench_sources})
target_link_libraries(sandtable-bench PRIVATE gui_rig nlohmann_json::nlohmann_json)
target_compile_options(sandtable-bench PRIVATE -O2)
add_dependencies(sandtable-bench sandtable sandtable-cli empty-window)
