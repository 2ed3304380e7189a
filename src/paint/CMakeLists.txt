# Whatever is drawn, on a screen or in a file. It needs Qt Gui, and no widget or display.
file(GLOB_RECURSE paint_sources CONFIGURE_DEPENDS *.cpp)
add_library(sandtable_paint STATIC ${paint_sources})
compile_together(sandtable_paint paint)
target_link_libraries(sandtable_paint PUBLIC sandtable_internals Qt6::Gui PRIVATE Qt6::Svg)
target_compile_definitions(sandtable_paint PUBLIC QT_NO_KEYWORDS)

# These are TrueType, since Qt blends PostScript outlines with gamma correction, which is eight times slower.
set(fonts Inter-Regular Inter-SemiBold EBGaramond12-Regular EBGaramond12-Italic FontAwesome)
list(TRANSFORM fonts REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/resources/fonts/\\1.ttf")
qt_add_resources(sandtable_paint fonts PREFIX /
  BASE ${PROJECT_SOURCE_DIR}/resources FILES ${fonts} OPTIONS --no-compress)
