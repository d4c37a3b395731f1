gasthaus_program(gasthaus gasthaus_settings gasthaus_connection gasthaus_prover spdlog::spdlog CLI11::CLI11 Boost::json)

# Asio is slow to compile. This file includes no message, so it stays cached while those change.
set_source_files_properties(admin/admin_socket.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
