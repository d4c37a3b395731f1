gasthaus_program(gasthaus gasthaus_base gasthaus_content gasthaus_dice CLI11::CLI11 Boost::json)
