pkg_check_modules(icu REQUIRED IMPORTED_TARGET icu-uc icu-i18n)

gasthaus_library(base PUBLIC fmt::fmt PRIVATE PkgConfig::icu PkgConfig::sodium PkgConfig::utf8proc)
