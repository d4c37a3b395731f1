# Installs the systemd unit and the configuration. The unit names the prefix, which is known only
# now, at the time of installing.

set(prefix ${CMAKE_INSTALL_PREFIX})
if(prefix STREQUAL "/usr")
  set(configuration_folder /etc/gasthaus)
else()
  set(configuration_folder ${prefix}/etc/gasthaus)
endif()

set(unit ${prefix}/lib/systemd/system/gasthaus.service)
message(STATUS "Installing: $ENV{DESTDIR}${unit}")
configure_file(${CMAKE_CURRENT_LIST_DIR}/gasthaus.service.in $ENV{DESTDIR}${unit} @ONLY
               NO_SOURCE_PERMISSIONS)
list(APPEND CMAKE_INSTALL_MANIFEST_FILES ${unit})

if(NOT EXISTS $ENV{DESTDIR}${configuration_folder}/gasthaus.toml)
  file(INSTALL ${CMAKE_CURRENT_LIST_DIR}/gasthaus.toml DESTINATION ${configuration_folder})
endif()
