# cpack: three Debian packages, three RPMs and a tarball.
set(CPACK_PACKAGE_CONTACT "coin_game <coin_game@example.org>" CACHE STRING "The packages' maintainer")
set(CPACK_PACKAGE_VENDOR coin_game)
set(CPACK_PACKAGE_NAME coin-game)
set(CPACK_PACKAGE_FILE_NAME "coin-game-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "solver for the coins-in-a-row game")
set(CPACK_PACKAGE_DESCRIPTION "\
Two players alternately take a coin from either end of a row. coin_game says
what each scores under perfect play, and how, exactly for every 64-bit value.")
set(CPACK_GENERATOR DEB RPM TGZ CACHE STRING "The formats that a bare `cpack` makes")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_PROJECT_CONFIG_FILE "${CMAKE_CURRENT_SOURCE_DIR}/choose-components.cmake")
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_SOURCE_DIR}/finish-staging.cmake")

# The debs and the RPMs have components of their own, with the folders of their systems, whatever
# this build's are. With this prefix, their CMake package also works through a link from /lib.
set(CMAKE_INSTALL_PREFIX /usr)
string(REGEX REPLACE "/$" "" deb_libdir "lib/${CMAKE_LIBRARY_ARCHITECTURE}")
set(rpm_libdir lib)
if(CMAKE_SIZEOF_VOID_P EQUAL 8)
  set(rpm_libdir lib64)
endif()
foreach(format deb rpm)
  coin_game_add_install_rules(COMPONENT_PREFIX ${format}_ EXCLUDE_FROM_ALL
    BINDIR bin LIBDIR ${${format}_libdir} INCLUDEDIR include MANDIR share/man)
endforeach()

# It has the date of the release, since dpkg lets two architectures share only identical files.
configure_file(changelog.in changelog @ONLY NO_SOURCE_PERMISSIONS)

macro(coin_game_package part deb_name rpm_name section multi_arch contents)
  list(APPEND CPACK_COMPONENTS_ALL deb_${part} rpm_${part})
  install(FILES copyright "${CMAKE_CURRENT_BINARY_DIR}/changelog" ../CHANGELOG.md DESTINATION share/doc/${deb_name}
    COMPONENT deb_${part} EXCLUDE_FROM_ALL)
  install(FILES copyright DESTINATION share/licenses/${rpm_name} COMPONENT rpm_${part} EXCLUDE_FROM_ALL)
  install(FILES ../CHANGELOG.md DESTINATION share/doc/${rpm_name} COMPONENT rpm_${part} EXCLUDE_FROM_ALL)
  string(TOUPPER ${part} key)
  set(CPACK_DEBIAN_DEB_${key}_PACKAGE_NAME ${deb_name})
  # Before 3.31 CPack has no variable for Multi-Arch, so the field follows another.
  set(CPACK_DEBIAN_DEB_${key}_PACKAGE_SECTION "${section}\nMulti-Arch: ${multi_arch}")
  set(CPACK_DEBIAN_DEB_${key}_DESCRIPTION "${CPACK_PACKAGE_DESCRIPTION}\n\nThis package has the ${contents}.")
  set(CPACK_RPM_RPM_${key}_PACKAGE_NAME ${rpm_name})
  set(CPACK_RPM_RPM_${key}_PACKAGE_SUMMARY "${CPACK_PACKAGE_DESCRIPTION_SUMMARY} (${contents})")
  set(CPACK_RPM_RPM_${key}_USER_FILELIST "%license /usr/share/licenses/${rpm_name}/copyright")
endmacro()

coin_game_package(development libcoin-game-dev libcoin-game-devel libdevel same "development files")
set(CPACK_DEBIAN_DEB_DEVELOPMENT_PACKAGE_DEPENDS "libc6-dev | libc-dev")
if(TARGET coin-game)
  coin_game_package(program coin-game coin-game math foreign "program")
endif()
if(shared)
  coin_game_package(library libcoin-game1 libcoin-game1 libs same "shared library")
  string(APPEND CPACK_DEBIAN_DEB_DEVELOPMENT_PACKAGE_DEPENDS ", libcoin-game1 (= ${PROJECT_VERSION})")
  set(CPACK_DEBIAN_DEB_PROGRAM_PACKAGE_DEPENDS "libcoin-game1 (>= ${PROJECT_VERSION})")
  set(CPACK_RPM_RPM_DEVELOPMENT_PACKAGE_REQUIRES "libcoin-game1%{?_isa} = ${PROJECT_VERSION}")
  set(CPACK_RPM_RPM_PROGRAM_PACKAGE_REQUIRES "libcoin-game1%{?_isa} >= ${PROJECT_VERSION}")
endif()

# Takes these names if the Rust target matches. Left alone, CPack would ask this machine.
macro(coin_game_name_architecture pattern deb rpm)
  if(rust_target MATCHES "^${pattern}")
    set(deb_architecture ${deb})
    set(rpm_architecture ${rpm})
  endif()
endmacro()
if(CMAKE_CROSSCOMPILING)
  coin_game_name_architecture(. "${CMAKE_SYSTEM_PROCESSOR}" "${CMAKE_SYSTEM_PROCESSOR}")
endif()
coin_game_name_architecture(x86_64- amd64 x86_64)
coin_game_name_architecture(i.86- i386 i686)
coin_game_name_architecture(aarch64- arm64 aarch64)
coin_game_name_architecture(arm.*eabi$ armel armv5tel)
coin_game_name_architecture(arm-.*eabihf$ armhf armv6hl)
coin_game_name_architecture(armv7-.*eabihf$ armhf armv7hl)
coin_game_name_architecture(powerpc64le- ppc64el ppc64le)
coin_game_name_architecture(loongarch64- loong64 loongarch64)
set(CPACK_DEBIAN_PACKAGE_ARCHITECTURE "${deb_architecture}" CACHE STRING "Debian's name for the target")
if(NOT CPACK_RPM_PACKAGE_ARCHITECTURE)
  set(CPACK_RPM_PACKAGE_ARCHITECTURE ${rpm_architecture})
endif()

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SOURCE coin-game)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
# CPack's strict permissions would make this file executable, so it gets the right ones here.
configure_file(triggers triggers COPYONLY NO_SOURCE_PERMISSIONS)
set(CPACK_DEBIAN_DEB_LIBRARY_PACKAGE_CONTROL_EXTRA "${CMAKE_CURRENT_BINARY_DIR}/triggers")
if(CMAKE_CROSSCOMPILING)
  # dpkg-shlibdeps cannot look up another architecture's C library.
  set(CPACK_DEBIAN_DEB_LIBRARY_PACKAGE_DEPENDS libc6)
  string(JOIN ", " CPACK_DEBIAN_DEB_PROGRAM_PACKAGE_DEPENDS ${CPACK_DEBIAN_DEB_PROGRAM_PACKAGE_DEPENDS} libc6)
else()
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS "${PROJECT_BINARY_DIR}")
endif()

set(CPACK_RPM_COMPONENT_INSTALL ON)
set(CPACK_RPM_FILE_NAME RPM-DEFAULT)
set(CPACK_RPM_PACKAGE_LICENSE MIT)
set(CPACK_RPM_PACKAGE_RELOCATABLE OFF)
set(CPACK_PACKAGE_RELOCATABLE OFF)
set(CPACK_RPM_PACKAGE_DESCRIPTION "${CPACK_PACKAGE_DESCRIPTION}")
set(CPACK_RPM_RPM_LIBRARY_POST_INSTALL_SCRIPT_FILE "${CMAKE_CURRENT_SOURCE_DIR}/rpm-ldconfig")
set(CPACK_RPM_RPM_LIBRARY_POST_UNINSTALL_SCRIPT_FILE "${CMAKE_CURRENT_SOURCE_DIR}/rpm-ldconfig")
set(CPACK_RPM_EXCLUDE_FROM_AUTO_FILELIST_ADDITION /usr/share/licenses /usr/share/man
  /usr/share/man/man1 /usr/share/man/man3
  /usr/${rpm_libdir}/cmake /usr/${rpm_libdir}/pkgconfig)
# With SOURCE_DATE_EPOCH set, these keep the time and the machine's name out of the RPMs.
set(CPACK_RPM_SPEC_MORE_DEFINE "\
%define use_source_date_epoch_as_buildtime 1
%define clamp_mtime_to_source_date_epoch 1
%define _buildhost localhost")

include(CPack)
