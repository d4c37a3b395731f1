find_package(OpenSSL 3 REQUIRED)
pkg_check_modules(prometheus REQUIRED IMPORTED_TARGET prometheus-cpp-core)

gasthaus_library(net
  PUBLIC gasthaus_room
  PRIVATE Boost::json Boost::url OpenSSL::SSL PkgConfig::prometheus PkgConfig::utf8proc
          spdlog::spdlog Threads::Threads)

# Beast is slow to compile. These files include no message, so they stay cached while those change.
set_source_files_properties(event_loop.cpp http_connection.cpp listener.cpp stream.cpp web_socket.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
