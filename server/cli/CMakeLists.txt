gasthaus_program(gasthaus gasthaus_base CLI11::CLI11 Boost::json)
