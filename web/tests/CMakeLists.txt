# The page's tests that need neither a server nor a browser. Each file is one CTest test.
find_program(NODE node REQUIRED)
file(GLOB files CONFIGURE_DEPENDS *.test.js)
foreach(file IN LISTS files)
  cmake_path(GET file STEM name)
  add_test(NAME web.${name} COMMAND ${NODE} --test ${file})
endforeach()
