# Each file is one CTest test, run against this build's programs.
find_program(NODE node REQUIRED)
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*.test.js)
foreach(file IN LISTS files)
  string(REGEX REPLACE "(.*)/(.*)\\.test\\.js" "\\1.\\2" name ${file})
  add_test(NAME e2e.${name} COMMAND ${NODE} --test ${CMAKE_CURRENT_SOURCE_DIR}/${file})
  set_tests_properties(e2e.${name} PROPERTIES LABELS e2e TIMEOUT 600
                                              ENVIRONMENT GASTHAUS_BUILD=${PROJECT_BINARY_DIR})
endforeach()
