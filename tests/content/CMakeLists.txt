pkg_check_modules(packers REQUIRED IMPORTED_TARGET zlib libzstd stb libwebp)

gasthaus_tests(content gasthaus_content PkgConfig::packers PkgConfig::sodium)
add_dependencies(content_tests bundled_data)
