gasthaus_library(live PUBLIC gasthaus_room PRIVATE spdlog::spdlog)
