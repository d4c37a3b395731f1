gasthaus_library(net
  PUBLIC gasthaus_room
  PRIVATE Boost::json Boost::url spdlog::spdlog Threads::Threads)

# Beast is slow to compile. These files include no message, so they stay cached while those change.
set_source_files_properties(event_loop.cpp listener.cpp web_socket.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
