gasthaus_tests(dice gasthaus_dice gasthaus_content gasthaus_proto Boost::json PkgConfig::gmpxx)
