pkg_check_modules(toml REQUIRED IMPORTED_TARGET tomlplusplus)

gasthaus_library(content
  PUBLIC gasthaus_base gasthaus_dice
  PRIVATE PkgConfig::toml PkgConfig::utf8proc)
