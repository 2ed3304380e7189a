# Qt SVG 6.8 for Qt 6.4. Its sources compile unchanged, but its own build files insist on a Qt of the same version.
cmake_minimum_required(VERSION 3.22)
project(QtSvg LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 17)
find_package(Qt6 REQUIRED COMPONENTS Gui)
find_package(ZLIB REQUIRED)

# The headers, laid out as Qt's build would lay them.
set(headers ${PROJECT_BINARY_DIR}/include/QtSvg)
file(GLOB sources ${SOURCE}/src/svg/*.cpp ${SOURCE}/src/svg/*.h)
file(COPY ${SOURCE}/src/svg/ DESTINATION ${headers} FILES_MATCHING PATTERN "*.h" PATTERN "*_p.h" EXCLUDE)
file(GLOB private_headers ${SOURCE}/src/svg/*_p.h)
foreach(header IN LISTS private_headers)
  cmake_path(GET header FILENAME name)
  file(WRITE ${headers}/private/${name} "#include \"${header}\"\n")
endforeach()
file(WRITE ${headers}/QSvgRenderer "#include \"qsvgrenderer.h\"\n")
file(WRITE ${headers}/QSvgGenerator "#include \"qsvggenerator.h\"\n")
file(WRITE ${headers}/qtsvgexports.h
  "#ifdef Svg_EXPORTS\n#define Q_SVG_EXPORT Q_DECL_EXPORT\n#else\n#define Q_SVG_EXPORT Q_DECL_IMPORT\n#endif\n")

add_library(Svg SHARED ${sources})
set_target_properties(Svg PROPERTIES AUTOMOC ON OUTPUT_NAME Qt6Svg PREFIX "")
target_compile_definitions(Svg PRIVATE QT_USE_QSTRINGBUILDER)
target_include_directories(Svg PRIVATE ${headers} ${headers}/..)
target_link_libraries(Svg PRIVATE Qt6::GuiPrivate ZLIB::ZLIB)

install(TARGETS Svg EXPORT Svg INCLUDES DESTINATION include/QtSvg)
install(DIRECTORY ${headers} DESTINATION include PATTERN private EXCLUDE)
install(EXPORT Svg NAMESPACE Qt6:: FILE Qt6SvgConfig.cmake DESTINATION lib/cmake/Qt6Svg)
install(FILES ${Qt6Gui_DIR}/Qt6GuiConfigVersionImpl.cmake DESTINATION lib/cmake/Qt6Svg RENAME Qt6SvgConfigVersion.cmake)
