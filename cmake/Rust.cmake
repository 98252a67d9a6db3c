# Finds a recent enough Rust. Sets COIN_GAME_CARGO, and gives rustc's path, its version and its host.
function(coin_game_find_rust rustc_result version_result host_result)
  coin_game_manifest_field(rust-version oldest)
  set(advice "Install Rust ${oldest} or newer from https://rustup.rs, or run `rustup update`. \
If you have it already, put cargo on PATH or set COIN_GAME_CARGO to it.")

  find_program(COIN_GAME_CARGO cargo DOC "The cargo that builds coin_game")
  if(NOT COIN_GAME_CARGO)
    message(FATAL_ERROR "coin_game is built with cargo, which was not found. ${advice}")
  endif()
  coin_game_ask_version(_ _ "${COIN_GAME_CARGO}" ${oldest} "${advice}")

  # Left alone, cargo takes whichever rustc is on PATH, which may belong to another toolchain.
  if(DEFINED ENV{RUSTC})
    set(coin_game_rustc "$ENV{RUSTC}")
  endif()
  cmake_path(GET COIN_GAME_CARGO PARENT_PATH toolchain)
  find_program(coin_game_rustc rustc HINTS "${toolchain}"
    NO_CACHE NO_CMAKE_PATH NO_CMAKE_ENVIRONMENT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  coin_game_ask_version(version host "${coin_game_rustc}" ${oldest} "${advice}")
  set(${rustc_result} "${coin_game_rustc}" PARENT_SCOPE)
  set(${version_result} ${version} PARENT_SCOPE)
  set(${host_result} "${host}" PARENT_SCOPE)
endfunction()

# Asks cargo or rustc, and stops with `advice` if it is older than `oldest`.
function(coin_game_ask_version version_result host_result tool oldest advice)
  execute_process(COMMAND "${tool}" -vV
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" OUTPUT_VARIABLE about ERROR_VARIABLE about)
  if(NOT about MATCHES "(cargo|rustc) ([0-9]+\\.[0-9.]+)")
    message(FATAL_ERROR "${tool} does not run. ${advice}\n${about}")
  endif()
  if(CMAKE_MATCH_2 VERSION_LESS oldest)
    message(FATAL_ERROR "${tool} is ${CMAKE_MATCH_2}, which is too old. ${advice}")
  endif()
  set(${version_result} ${CMAKE_MATCH_2} PARENT_SCOPE)
  string(REGEX MATCH "host: ([^\r\n]+)" _ "${about}")
  set(${host_result} "${CMAKE_MATCH_1}" PARENT_SCOPE)
endfunction()
