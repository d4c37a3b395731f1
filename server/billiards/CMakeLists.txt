gasthaus_library(billiards PUBLIC gasthaus_base gasthaus_proto PRIVATE gasthaus_room)

# The opponent tries thousands of shots for each that it plays, also in a build for debugging.
file(GLOB searched CONFIGURE_DEPENDS physics/*.cpp opponent/*.cpp referees/*.cpp)
if(NOT CMAKE_BUILD_TYPE STREQUAL "Release")
  set_source_files_properties(${searched} PROPERTIES COMPILE_OPTIONS -O2)
endif()

# Nothing reads errno, so a square root can be one instruction. It gives the same bits.
target_compile_options(gasthaus_billiards PRIVATE -fno-math-errno)
