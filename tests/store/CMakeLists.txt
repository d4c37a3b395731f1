find_package(SQLite3 REQUIRED)
find_package(SQLiteCpp REQUIRED)
gasthaus_tests(store gasthaus_store test_disk SQLiteCpp SQLite::SQLite3)
