find_package(OpenSSL 3 REQUIRED)

gasthaus_library(connection PUBLIC gasthaus_base gasthaus_proto
                 PRIVATE Boost::url OpenSSL::SSL Threads::Threads)

# Beast is slow to compile: on its own it is cached while the rest changes.
set_source_files_properties(sockets.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
