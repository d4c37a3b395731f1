gasthaus_library(base PUBLIC fmt::fmt PRIVATE PkgConfig::sodium PkgConfig::utf8proc)
