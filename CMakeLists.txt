cmake_minimum_required(VERSION 3.21)

include(cmake/CargoManifest.cmake)
coin_game_manifest_field(version version)
coin_game_manifest_field(description description)
project(coin_game VERSION ${version} DESCRIPTION "${description}" LANGUAGES C)

option(COIN_GAME_EXAMPLES "Build coin-game and the other examples" ${PROJECT_IS_TOP_LEVEL})
option(COIN_GAME_TESTS "Build the tests, and the examples they run" ${PROJECT_IS_TOP_LEVEL})
option(COIN_GAME_FULL_TESTS "Add the slow tests, and make skips and warnings fail" OFF)
option(COIN_GAME_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})

# CMake's usual switches count only where they are set, and off.
if(DEFINED BUILD_TESTING AND NOT BUILD_TESTING)
  set(COIN_GAME_TESTS OFF)
endif()
set(shared ON)
if(DEFINED BUILD_SHARED_LIBS AND NOT BUILD_SHARED_LIBS)
  set(shared OFF)
endif()

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
endif()

set(header "${PROJECT_SOURCE_DIR}/include/coin_game.h")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${header}")
file(STRINGS "${header}" functions REGEX "^[a-z].*coin_game_[a-z_]+\\(")
string(REGEX MATCHALL "coin_game_[a-z_]+\\(" functions "${functions}")
string(REPLACE "(" "" functions "${functions}")

include(cmake/Rust.cmake)
include(cmake/Platform.cmake)
include(cmake/Linker.cmake)
include(cmake/Libraries.cmake)

if(COIN_GAME_EXAMPLES OR COIN_GAME_TESTS)
  include(cmake/Compilers.cmake)
  add_subdirectory(c_examples)
  if(MSVC)
    message(STATUS "coin_game: coin-game needs getopt_long, which MSVC lacks, so it is not built")
  else()
    add_subdirectory(cli)
  endif()
endif()

if(COIN_GAME_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(benches EXCLUDE_FROM_ALL)
endif()

# pip builds the Python package through scikit-build-core. A wheel cannot hold symbolic links.
if(SKBUILD AND PROJECT_IS_TOP_LEVEL)
  install(PROGRAMS $<TARGET_FILE:coin_game> DESTINATION coin_game RENAME ${cargo_shared})
endif()

if(COIN_GAME_INSTALL)
  include(cmake/Install.cmake)
  if(PROJECT_IS_TOP_LEVEL)
    include(cmake/Packages.cmake)
  endif()
endif()
