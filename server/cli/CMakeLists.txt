gasthaus_program(gasthaus gasthaus_base gasthaus_content CLI11::CLI11 Boost::json)
