add_library(slow_sync MODULE slow_sync.cpp)
target_compile_options(slow_sync PRIVATE ${GASTHAUS_WARNINGS})
