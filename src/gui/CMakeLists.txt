file(GLOB_RECURSE gui_sources CONFIGURE_DEPENDS *.cpp)
list(FILTER gui_sources EXCLUDE REGEX "/main\\.cpp$")

# AUTOMOC would have moc read all of Qt's headers again for each of ours, which takes thirty times as long.
file(GLOB_RECURSE gui_headers CONFIGURE_DEPENDS *.hpp)
qt_wrap_cpp(moc_sources ${gui_headers} OPTIONS --no-notes)

add_library(sandtable_gui STATIC ${gui_sources} ${moc_sources})
compile_together(sandtable_gui "gui/kit|gui/document|gui/map|gui/projector" "gui/army|gui/debrief|gui/classes"
  "gui/play/argument|gui/play/go" "gui/play" "gui/editor"
  "gui/help|gui/email|gui/lab|gui/teams|gui/start|gui/app")
optimise_lightly(sandtable_gui)

find_path(qrcodegen_headers qrcodegen/qrcodegen.hpp REQUIRED)
find_library(qrcodegen_library qrcodegencpp REQUIRED)
target_include_directories(sandtable_gui SYSTEM PRIVATE ${qrcodegen_headers})
target_link_libraries(sandtable_gui
  PUBLIC sandtable_reports Qt6::Widgets PRIVATE sandtable_teams Qt6::PrintSupport ${qrcodegen_library})
target_precompile_headers(sandtable_gui
  PRIVATE <QApplication> <QBoxLayout> <QComboBox> <QLabel> <QLineEdit> <QPainter> <QPushButton> <QKeyEvent> <QMenu>
  <QListWidget> <QTimer> document/game_document.hpp kit/layouts.hpp kit/look.hpp kit/text_label.hpp)

qt_add_resources(sandtable_gui schema PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
  FILES ${PROJECT_SOURCE_DIR}/resources/scenario.schema.json ${PROJECT_SOURCE_DIR}/resources/icon.png)

file(GLOB manual_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/images/*.png)
qt_add_resources(sandtable_gui manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}/docs FILES ${manual_files})

add_executable(sandtable WIN32 app/main.cpp)
describe_program(sandtable Sandtable)
link_rules_first(sandtable)
target_link_libraries(sandtable PRIVATE sandtable_gui)

# Only keep_awake.cpp calls the system, and Windows's header must not reach the other files of a unity build.
set_source_files_properties(projector/keep_awake.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(TARGET Qt6::DBus)
  target_link_libraries(sandtable_gui INTERFACE $<LINK_ONLY:Qt6::DBus>)
endif()
