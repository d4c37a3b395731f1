find_package(SQLite3 REQUIRED)
find_package(SQLiteCpp REQUIRED)
gasthaus_tests(room gasthaus_upkeep gasthaus_connection spdlog::spdlog SQLiteCpp SQLite::SQLite3)
add_dependencies(room_tests bundled_data)
