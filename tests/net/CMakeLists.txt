gasthaus_tests(net gasthaus_net spdlog::spdlog)
