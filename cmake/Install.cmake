# The one install layout. packaging/system-layout.cmake rearranges it for Debian packages and RPMs.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
include("${CMAKE_CURRENT_LIST_DIR}/Manual.cmake")

install(TARGETS coin_game coin_game_static EXPORT coin_game
  LIBRARY COMPONENT library NAMELINK_COMPONENT development
  RUNTIME COMPONENT library
  ARCHIVE COMPONENT development
  INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(FILES packaging/copyright DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/doc/coin_game" COMPONENT library)

coin_game_write_manual("${PROJECT_BINARY_DIR}/man3" "${header}" "${functions}")
write_basic_package_version_file(coin_game-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${header}" TYPE INCLUDE COMPONENT development)
install(DIRECTORY "${PROJECT_BINARY_DIR}/man3" TYPE MAN COMPONENT development)
set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/coin_game")
install(EXPORT coin_game NAMESPACE coin_game:: FILE coin_game-config.cmake
  DESTINATION "${package_dir}" COMPONENT development)
install(FILES "${PROJECT_BINARY_DIR}/coin_game-config-version.cmake"
  DESTINATION "${package_dir}" COMPONENT development)
install(DIRECTORY DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig" COMPONENT development)

# The prefix is not known before `cmake --install --prefix`, so what depends on it is written then.
set(layout "${PROJECT_BINARY_DIR}/layout.cmake")
configure_file("${CMAKE_CURRENT_LIST_DIR}/layout.cmake.in" "${layout}" @ONLY)
install(CODE "include([[${layout}]])\ncoin_game_write_pc()" COMPONENT development)

if(TARGET coin-game)
  install(TARGETS coin-game RUNTIME COMPONENT program)
  install(FILES cli/coin-game.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1" COMPONENT program)
  if(shared AND origin)
    file(RELATIVE_PATH bin_to_lib "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}")
    set_property(TARGET coin-game APPEND PROPERTY INSTALL_RPATH "${origin}/${bin_to_lib}")
    install(CODE "include([[${layout}]])\ncoin_game_drop_needless_rpath()" COMPONENT program)
  endif()
endif()
