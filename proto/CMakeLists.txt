file(GLOB_RECURSE protos CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.proto)
list(TRANSFORM protos REPLACE "\\.proto$" ".pb.cc" OUTPUT_VARIABLE sources)
list(TRANSFORM protos REPLACE "\\.proto$" ".pb.h" OUTPUT_VARIABLE headers)

add_custom_command(
  OUTPUT ${sources} ${headers}
  COMMAND protobuf::protoc --cpp_out=${CMAKE_CURRENT_BINARY_DIR} ${protos}
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  DEPENDS ${protos}
  COMMENT "Generating the messages")
add_custom_target(generated_messages DEPENDS ${headers})

# protoc gives file-local names the same spelling in every file.
add_library(gasthaus_proto STATIC ${sources})
set_target_properties(gasthaus_proto PROPERTIES UNITY_BUILD OFF)
add_dependencies(gasthaus_proto generated_messages)
target_include_directories(gasthaus_proto SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(gasthaus_proto PUBLIC protobuf::libprotobuf)
