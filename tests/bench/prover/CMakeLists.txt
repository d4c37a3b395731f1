gasthaus_program(prover_bench gasthaus_prover gasthaus_content test_support)
target_sources(prover_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests/prover/chain.cpp)
target_include_directories(prover_bench PRIVATE ${PROJECT_SOURCE_DIR})
add_dependencies(prover_bench bundled_data)
