add_library(test_audit STATIC)
gasthaus_adopt_folder(test_audit ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(test_audit PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(test_audit PUBLIC gasthaus_upkeep gasthaus_connection test_support)
