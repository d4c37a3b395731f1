gasthaus_library(room
  PUBLIC gasthaus_adventure gasthaus_billiards gasthaus_content gasthaus_dice gasthaus_proof
         gasthaus_store
  PRIVATE PkgConfig::sodium spdlog::spdlog)
