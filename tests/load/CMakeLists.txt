gasthaus_program(load test_audit Boost::json Threads::Threads)
add_dependencies(load gasthaus)

# Beast is slow to compile: on its own it is cached while the rest changes.
set_source_files_properties(network.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_test(NAME load.kills COMMAND load kills 8)
set_tests_properties(load.kills PROPERTIES LABELS load TIMEOUT 600)
