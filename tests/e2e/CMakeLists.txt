# Each file is one CTest test, run against this build's programs.
find_program(NODE node REQUIRED)
file(GLOB files CONFIGURE_DEPENDS *.test.js)
foreach(file IN LISTS files)
  cmake_path(GET file STEM name)
  add_test(NAME e2e.${name} COMMAND ${NODE} --test ${file})
  set_tests_properties(e2e.${name} PROPERTIES LABELS e2e TIMEOUT 600
                                              ENVIRONMENT GASTHAUS_BUILD=${PROJECT_BINARY_DIR})
endforeach()
