# The install rules. packaging/ adds them again, with the folders of Debian and of RPM systems.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# Adds the components `library`, `development` and `program`, each with COMPONENT_PREFIX before its
# name. With EXCLUDE_FROM_ALL, a plain install leaves them out.
function(coin_game_add_install_rules)
  cmake_parse_arguments(PARSE_ARGV 0 arg EXCLUDE_FROM_ALL "COMPONENT_PREFIX;BINDIR;LIBDIR;INCLUDEDIR;MANDIR" "")
  foreach(part library development program)
    set(${part} COMPONENT ${arg_COMPONENT_PREFIX}${part})
    if(arg_EXCLUDE_FROM_ALL)
      list(APPEND ${part} EXCLUDE_FROM_ALL)
    endif()
  endforeach()
  set(export ${arg_COMPONENT_PREFIX}coin_game)
  set(package_dir "${arg_LIBDIR}/cmake/coin_game")
  set(version_file "${CMAKE_CURRENT_BINARY_DIR}/coin_game-config-version.cmake")
  write_basic_package_version_file("${version_file}" COMPATIBILITY AnyNewerVersion)

  install(TARGETS coin_game coin_game_static EXPORT ${export}
    LIBRARY DESTINATION "${arg_LIBDIR}" ${library} NAMELINK_COMPONENT ${arg_COMPONENT_PREFIX}development
    RUNTIME DESTINATION "${arg_BINDIR}" ${library}
    ARCHIVE DESTINATION "${arg_LIBDIR}" ${development}
    INCLUDES DESTINATION "${arg_INCLUDEDIR}")
  install(FILES "${PROJECT_SOURCE_DIR}/include/coin_game.h" DESTINATION "${arg_INCLUDEDIR}" ${development})
  install(DIRECTORY "${PROJECT_BINARY_DIR}/man3" DESTINATION "${arg_MANDIR}" ${development})
  # An export includes every file whose name starts as its own does, so it is not the config file.
  install(EXPORT ${export} NAMESPACE coin_game:: FILE coin_game-targets.cmake
    DESTINATION "${package_dir}" ${development})
  install(FILES "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/PackageConfig.cmake" RENAME coin_game-config.cmake
    DESTINATION "${package_dir}" ${development})
  install(FILES "${version_file}" DESTINATION "${package_dir}" ${development})

  set(later "include([[${CMAKE_CURRENT_FUNCTION_LIST_DIR}/InstallTime.cmake]])\n")
  install(DIRECTORY DESTINATION "${arg_LIBDIR}/pkgconfig" ${development})
  # With its postfix, if it has one. In a build of the archive alone, the alias leads there.
  set(link_name "$<TARGET_LINKER_FILE_BASE_NAME:coin_game::coin_game>")
  install(CODE "${later}coin_game_write_pc([[${link_name}]] [[${arg_LIBDIR}]] [[${arg_INCLUDEDIR}]]
    ${PROJECT_VERSION} [[${PROJECT_DESCRIPTION}]])" ${development})

  if(TARGET coin-game)
    install(TARGETS coin-game RUNTIME DESTINATION "${arg_BINDIR}" ${program})
    install(FILES "${PROJECT_SOURCE_DIR}/cli/coin-game.1" DESTINATION "${arg_MANDIR}/man1" ${program})
    get_target_property(ours coin-game COIN_GAME_ADDED_RPATH)
    if(ours)
      install(CODE "${later}coin_game_drop_needless_rpath([[${ours}]] [[$<TARGET_FILE_NAME:coin-game>]]
        [[${arg_BINDIR}]] [[${arg_LIBDIR}]])" ${program})
    endif()
  endif()
endfunction()

# Lets the installed program find the shared library in its own prefix, wherever that is moved.
function(coin_game_add_rpath origin)
  file(RELATIVE_PATH bin_to_lib "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}")
  set(ours "${origin}/${bin_to_lib}")
  get_target_property(theirs coin-game INSTALL_RPATH)
  if(NOT ours IN_LIST theirs)
    set_property(TARGET coin-game APPEND PROPERTY INSTALL_RPATH "${ours}")
    set_property(TARGET coin-game PROPERTY COIN_GAME_ADDED_RPATH "${ours}")
  endif()
  # Installing leaves the length of the build's own RPATH in the file, so that must name no folder.
  set_property(TARGET coin-game PROPERTY BUILD_RPATH_USE_ORIGIN ON)
endfunction()
