add_library(fuzz_targets STATIC targets.cpp)
target_include_directories(fuzz_targets PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(fuzz_targets PUBLIC gasthaus_net test_support)

# Without libFuzzer, the program runs a target on the files that it is given.
add_executable(fuzz main.cpp)
target_link_libraries(fuzz PRIVATE fuzz_targets)
add_dependencies(fuzz bundled_data)
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
  target_compile_definitions(fuzz PRIVATE GASTHAUS_LIBFUZZER)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
endif()
foreach(target IN ITEMS fuzz_targets fuzz)
  target_compile_options(${target} PRIVATE ${GASTHAUS_WARNINGS})
endforeach()

# The corpus holds the seeds, and whatever has ever made a target fail.
file(GLOB targets CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/corpus corpus/*)
foreach(target IN LISTS targets)
  file(GLOB inputs CONFIGURE_DEPENDS corpus/${target}/*)
  add_test(NAME fuzz.${target} COMMAND fuzz --${target} ${inputs})
  set_tests_properties(fuzz.${target} PROPERTIES LABELS fuzz TIMEOUT 300)
endforeach()
