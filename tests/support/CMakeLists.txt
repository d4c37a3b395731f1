add_library(test_support STATIC)
gasthaus_adopt_folder(test_support ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(test_support PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_definitions(test_support PRIVATE GASTHAUS_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                                GASTHAUS_BUILD_DIR="${PROJECT_BINARY_DIR}")
