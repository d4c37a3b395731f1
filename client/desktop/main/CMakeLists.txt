gasthaus_program(gasthaus-client gasthaus_desktop CLI11::CLI11)
