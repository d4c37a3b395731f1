gasthaus_library(upkeep PUBLIC gasthaus_games gasthaus_live PRIVATE spdlog::spdlog)
