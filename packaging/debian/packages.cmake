# One Debian package for each component. dpkg-shlibdeps finds the libraries that they depend on.

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_NAME gasthaus)
set(CPACK_PACKAGE_CONTACT "Gasthaus <gasthaus@example.org>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "game nights with an adventure, billiards and dice")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_STRIP_FILES ON)
set(CPACK_SET_DESTDIR ON)
set(CPACK_INSTALL_PREFIX /usr)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ
                                                GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
# Unless it is named, CPack packs a lone component without its name, fields and scripts.
get_cmake_property(CPACK_COMPONENTS_ALL COMPONENTS)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

set(CPACK_DEBIAN_SERVER_PACKAGE_SECTION net)
set(CPACK_DEBIAN_SERVER_PACKAGE_DEPENDS "init-system-helpers (>= 1.64), passwd")
set(CPACK_DEBIAN_SERVER_PACKAGE_SUGGESTS "caddy | nginx | haproxy, sqlite3")
set(CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA conffiles postinst prerm postrm)
list(TRANSFORM CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA PREPEND ${CMAKE_CURRENT_LIST_DIR}/)
set(CPACK_DEBIAN_SERVER_DESCRIPTION
    "The server and its browser client, with tools for dice and for authors.
Friends open one link and share a room with a tile-map adventure, a billiard
table and a dice tray. The service listens on 127.0.0.1:8080 at first.")

set(CPACK_DEBIAN_CLIENT_PACKAGE_SECTION net)
set(CPACK_DEBIAN_CLIENT_PACKAGE_RECOMMENDS "ca-certificates, fonts-noto-color-emoji, fonts-wqy-microhei")
set(CPACK_DEBIAN_CLIENT_DESCRIPTION
    "The desktop client. It enters a room on any Gasthaus server by its link,
to play or to watch.")

include(CPack)
