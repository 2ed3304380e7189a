# Compiles the team page into a target, where page_files.cpp finds it.
function(embed_page target)
  set(web ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/web)
  file(GLOB files CONFIGURE_DEPENDS ${web}/*.html ${web}/*.css ${web}/*.js ${web}/*.svg ${web}/*.woff2)
  qt_add_resources(${target} team_page PREFIX /teams BASE ${web} FILES ${files})
endfunction()
