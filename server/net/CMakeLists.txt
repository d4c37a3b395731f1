find_package(OpenSSL 3 REQUIRED)
pkg_check_modules(prometheus REQUIRED IMPORTED_TARGET prometheus-cpp-core)

gasthaus_library(net
  PUBLIC gasthaus_games gasthaus_live
  PRIVATE Boost::json Boost::url OpenSSL::SSL PkgConfig::prometheus PkgConfig::utf8proc
          spdlog::spdlog Threads::Threads)

# Beast is slow to compile. These files include no message, so they stay cached while those change.
set_source_files_properties(transport/event_loop.cpp transport/http_connection.cpp
                            transport/listener.cpp transport/stream.cpp transport/web_socket.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
