# The browser client. Each file of pages/ is served as it is, and each src/NAME.tsx is bundled with
# all that it imports into NAME.js and NAME.css.
find_program(NPM npm REQUIRED)
set(site ${GASTHAUS_SHARE_DIR}/web)

file(GLOB protos CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/proto/gasthaus/v1/*.proto)
list(TRANSFORM protos REPLACE ".*/(.*)\\.proto$"
     "${CMAKE_CURRENT_SOURCE_DIR}/src/generated/gasthaus/v1/\\1_pb.ts" OUTPUT_VARIABLE messages)
add_custom_command(
  OUTPUT ${messages}
  COMMAND ${NPM} run --silent generate
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  DEPENDS ${protos} ${PROJECT_SOURCE_DIR}/package-lock.json
  COMMENT "Generating the browser's messages")

file(GLOB pages CONFIGURE_DEPENDS pages/*)
list(APPEND pages ${PROJECT_SOURCE_DIR}/server/data/themes/table.png)
foreach(font Cabin-Regular.otf Cabin-Bold.otf Vollkorn-SemiBold.ttf fontawesome-webfont.woff2)
  find_file(${font}_file ${font} REQUIRED PATHS /usr/share/fonts /usr/share/fonts-font-awesome
            PATH_SUFFIXES opentype/cabin truetype/vollkorn fonts)
  list(APPEND pages ${${font}_file})
endforeach()
file(GLOB entries CONFIGURE_DEPENDS src/*.tsx)
# Generated files stay out of the search, or the first build would ask for a second.
file(GLOB sources CONFIGURE_DEPENDS src/*/*.ts src/*/*.tsx src/*/*.css)
add_custom_command(
  OUTPUT ${site}/index.html
  COMMAND ${PROJECT_SOURCE_DIR}/node_modules/.bin/esbuild ${entries} --outdir=${site} --bundle
          --minify --format=esm --target=es2022,safari15 --external:/assets/* --log-level=warning
          --inject:${CMAKE_CURRENT_SOURCE_DIR}/src/ui/every-page.ts
  COMMAND ${CMAKE_COMMAND} -E copy ${pages} ${site}
  DEPENDS ${pages} ${entries} ${sources} ${messages} tsconfig.json
  COMMENT "Bundling the browser client"
  VERBATIM)
add_custom_target(web ALL DEPENDS ${site}/index.html)
