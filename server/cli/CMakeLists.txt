gasthaus_program(gasthaus gasthaus_net spdlog::spdlog CLI11::CLI11 Boost::json)
