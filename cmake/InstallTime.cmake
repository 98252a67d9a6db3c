# The steps that run while installing, because `cmake --install --prefix` decides them.
cmake_policy(VERSION 3.21)

# Sets `prefix` and `full_libdir`, and `in_system` if the loader searches that folder.
macro(coin_game_locate_libdir)
  get_filename_component(prefix "${CMAKE_INSTALL_PREFIX}/" ABSOLUTE)
  get_filename_component(full_libdir "${libdir}" ABSOLUTE BASE_DIR "${prefix}")
  string(REGEX MATCH "^(/usr)?/lib(32|64|/[^/]+-linux-[^/]+)?$" in_system "${full_libdir}")
endmacro()

# Paths start from the file itself, so that the prefix can be moved. But pkg-config drops a system
# folder only by its plain name, and a packager who gives an absolute libdir may move just the file.
function(coin_game_write_pc link_name libdir includedir version description)
  coin_game_locate_libdir()
  set(file "${full_libdir}/pkgconfig/coin_game.pc")
  if(NOT in_system AND NOT IS_ABSOLUTE "${libdir}")
    cmake_path(RELATIVE_PATH prefix BASE_DIRECTORY "${full_libdir}/pkgconfig")
    string(PREPEND prefix "\${pcfiledir}/")
  endif()
  string(REGEX REPLACE "/$" "" prefix "${prefix}")
  foreach(value link_name prefix libdir includedir)
    string(REPLACE " " "\\ " ${value} "${${value}}")
  endforeach()
  foreach(folder libdir includedir)
    if(NOT IS_ABSOLUTE "${${folder}}")
      string(PREPEND ${folder} "\${prefix}/")
    endif()
  endforeach()
  file(WRITE "$ENV{DESTDIR}${file}" "\
prefix=${prefix}
libdir=${libdir}
includedir=${includedir}

Name: coin_game
Description: ${description}
Version: ${version}
Libs: -L\${libdir} -l${link_name}
Cflags: -I\${includedir}
")
  file(CHMOD "$ENV{DESTDIR}${file}" PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
  set(CMAKE_INSTALL_MANIFEST_FILES ${CMAKE_INSTALL_MANIFEST_FILES} "${file}" PARENT_SCOPE)
endfunction()

function(coin_game_drop_needless_rpath bindir libdir)
  coin_game_locate_libdir()
  if(in_system)
    get_filename_component(full_bindir "${bindir}" ABSOLUTE BASE_DIR "${prefix}")
    file(RPATH_REMOVE FILE "$ENV{DESTDIR}${full_bindir}/coin-game")
  endif()
endfunction()
