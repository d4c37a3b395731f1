gasthaus_program(gasthaus gasthaus_settings spdlog::spdlog CLI11::CLI11 Boost::json)
