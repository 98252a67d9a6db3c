# The steps that run while installing, because `cmake --install --prefix` decides them.
cmake_policy(VERSION 3.21)

# The folder that CMake installs into, as an absolute path with no `..`.
function(coin_game_absolute_prefix result)
  set(prefix "${CMAKE_INSTALL_PREFIX}/")
  cmake_path(ABSOLUTE_PATH prefix)
  # After a symbolic link, `..` leads out of the link's target. Under DESTDIR, CMake makes a folder in its place.
  string(FIND "${prefix}" "/../" position)
  if(position GREATER 0 AND "$ENV{DESTDIR}" STREQUAL "")
    string(SUBSTRING "${prefix}" 0 ${position} folder)
    string(SUBSTRING "${prefix}" ${position} -1 rest)
    file(REAL_PATH "${folder}" folder)
    set(prefix "${folder}${rest}")
  endif()
  get_filename_component(prefix "${prefix}" ABSOLUTE)
  set(${result} "${prefix}" PARENT_SCOPE)
endfunction()

# Sets `prefix` and `full_libdir`, and `in_system` if the loader searches that folder.
macro(coin_game_locate_libdir)
  coin_game_absolute_prefix(prefix)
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

# Takes the entry `ours` out of the program's RPATH, and leaves the packager's.
function(coin_game_drop_needless_rpath ours name bindir libdir)
  coin_game_locate_libdir()
  if(NOT in_system)
    return()
  endif()
  get_filename_component(full_bindir "${bindir}" ABSOLUTE BASE_DIR "${prefix}")
  set(program "$ENV{DESTDIR}${full_bindir}/${name}")
  # The linker chooses one of these two tags. There is none under CMAKE_SKIP_RPATH, or outside ELF.
  file(READ_ELF "${program}" RPATH rpath RUNPATH runpath CAPTURE_ERROR _)
  set(entries ${rpath} ${runpath})
  if(ours IN_LIST entries)
    list(REMOVE_ITEM entries "${ours}")
    list(REMOVE_DUPLICATES entries) # an old linker writes both tags
    list(JOIN entries ":" theirs)
    file(RPATH_SET FILE "${program}" NEW_RPATH "${theirs}")
  endif()
endfunction()
