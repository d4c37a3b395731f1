# Mirrors the bundled files into the build's share folder.
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
list(REMOVE_ITEM files CMakeLists.txt)

set(copies)
foreach(file IN LISTS files)
  add_custom_command(
    OUTPUT ${GASTHAUS_SHARE_DIR}/${file}
    COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_CURRENT_SOURCE_DIR}/${file} ${GASTHAUS_SHARE_DIR}/${file}
    DEPENDS ${file}
    COMMENT "Copying ${file}")
  list(APPEND copies ${GASTHAUS_SHARE_DIR}/${file})
endforeach()
add_custom_target(bundled_data ALL DEPENDS ${copies})
