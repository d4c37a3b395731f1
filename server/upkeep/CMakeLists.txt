gasthaus_library(upkeep PUBLIC gasthaus_live PRIVATE spdlog::spdlog)
