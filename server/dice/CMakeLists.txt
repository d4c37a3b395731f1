pkg_check_modules(gmpxx REQUIRED IMPORTED_TARGET GLOBAL gmpxx)
gasthaus_library(dice PUBLIC gasthaus_base
                 PRIVATE gasthaus_proto PkgConfig::gmpxx PkgConfig::sodium PkgConfig::utf8proc)
