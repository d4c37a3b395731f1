gasthaus_program(simulation gasthaus_games test_audit test_disk spdlog::spdlog)
add_dependencies(simulation bundled_data)

set(nights 300)
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  set(nights 50)
endif()
add_test(NAME simulation.seeds COMMAND simulation 1 ${nights})
add_test(NAME simulation.repeats COMMAND simulation 1 10 twice)
set_tests_properties(simulation.seeds simulation.repeats PROPERTIES LABELS simulation TIMEOUT 900)

# The simulation must be able to fail, and for the right reason.
foreach(defect IN ITEMS send-before-commit no-sync)
  add_test(NAME simulation.catches.${defect} COMMAND simulation 1 100 ${defect})
  set_tests_properties(simulation.catches.${defect} PROPERTIES LABELS simulation TIMEOUT 900
                       PASS_REGULAR_EXPRESSION "was sent, but is not stored")
endforeach()
