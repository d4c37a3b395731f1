gasthaus_program(billiards_soak gasthaus_billiards)

# The hash stands for the exact bits of every shot. Only a change of the physics may change it.
add_test(NAME billiards.soak COMMAND billiards_soak 20000 86c96787ab90dc80)
add_test(NAME billiards.same_bits COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/same_bits)
set_tests_properties(billiards.soak billiards.same_bits PROPERTIES LABELS billiards TIMEOUT 900)
