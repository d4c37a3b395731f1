add_executable(dice_bench main.cpp)
target_compile_options(dice_bench PRIVATE ${GASTHAUS_WARNINGS})
target_link_libraries(dice_bench PRIVATE gasthaus_dice)
