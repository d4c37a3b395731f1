# A folder is a target, and every .cpp below it is a source: a new file needs no line here.

function(gasthaus_adopt_folder target folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  target_sources(${target} PRIVATE ${sources})
  target_compile_options(${target} PRIVATE ${GASTHAUS_WARNINGS})
endfunction()

# Makes this folder the library gasthaus_NAME, included as "NAME/file.hpp". The further arguments
# go to target_link_libraries.
function(gasthaus_library name)
  add_library(gasthaus_${name} STATIC)
  gasthaus_adopt_folder(gasthaus_${name} ${CMAKE_CURRENT_SOURCE_DIR})
  target_include_directories(gasthaus_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR}/..)
  target_link_libraries(gasthaus_${name} ${ARGN})
endfunction()

# Makes this folder a program at the top of the build folder.
function(gasthaus_program name)
  add_executable(${name})
  gasthaus_adopt_folder(${name} ${CMAKE_CURRENT_SOURCE_DIR})
  target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR}/..)
  target_compile_definitions(${name} PRIVATE GASTHAUS_VERSION="${PROJECT_VERSION}")
  target_link_libraries(${name} PRIVATE ${ARGN})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endfunction()

# Makes this folder the GoogleTest program NAME_tests, with the CTest label NAME.
function(gasthaus_tests name)
  add_executable(${name}_tests)
  gasthaus_adopt_folder(${name}_tests ${CMAKE_CURRENT_SOURCE_DIR})
  # Optimising the tests' own code costs more time than it saves.
  target_compile_options(${name}_tests PRIVATE -O0)
  target_include_directories(${name}_tests PRIVATE ${PROJECT_SOURCE_DIR})
  target_link_libraries(${name}_tests PRIVATE test_support GTest::gmock_main ${ARGN})
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       PROPERTIES LABELS ${name} TIMEOUT 300)
endfunction()

# Adds every subfolder that has a CMakeLists.txt, but for those named.
function(gasthaus_add_folders)
  file(GLOB lists CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    if(NOT folder IN_LIST ARGN)
      add_subdirectory(${folder})
    endif()
  endforeach()
endfunction()
