# Finds a recent enough Rust. Sets `coin_game_rustc`, `rust_version` and `rust_host`.
coin_game_manifest_field(rust-version oldest_rust)
set(advice "Install Rust ${oldest_rust} or newer from https://rustup.rs, or run `rustup update`. \
If you have it already, put cargo on PATH or set COIN_GAME_CARGO to it.")

find_program(COIN_GAME_CARGO cargo DOC "The cargo that builds coin_game")
if(NOT COIN_GAME_CARGO)
  message(FATAL_ERROR "coin_game is built with cargo, which was not found. ${advice}")
endif()

execute_process(COMMAND "${COIN_GAME_CARGO}" -vV
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" OUTPUT_VARIABLE about ERROR_VARIABLE about)
if(NOT about MATCHES "cargo ([0-9]+\\.[0-9.]+)")
  message(FATAL_ERROR "${COIN_GAME_CARGO} does not run. ${advice}\n${about}")
endif()
set(rust_version ${CMAKE_MATCH_1})
if(rust_version VERSION_LESS oldest_rust)
  message(FATAL_ERROR "${COIN_GAME_CARGO} is ${rust_version}, which is too old. ${advice}")
endif()
string(REGEX MATCH "host: ([^\r\n]+)" _ "${about}")
set(rust_host "${CMAKE_MATCH_1}")

# Left alone, cargo takes whichever rustc is on PATH, which may belong to another toolchain.
if(DEFINED ENV{RUSTC})
  set(coin_game_rustc "$ENV{RUSTC}")
endif()
cmake_path(GET COIN_GAME_CARGO PARENT_PATH toolchain)
find_program(coin_game_rustc rustc HINTS "${toolchain}"
  NO_CACHE NO_CMAKE_PATH NO_CMAKE_ENVIRONMENT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
