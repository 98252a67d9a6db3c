# The script with which the build runs `CARGO rustc ARGUMENTS` for RUST_TARGET. rustc gets the flags that
# cargo would have given it, and OUR_FLAGS as well. Left to itself, cargo takes one source of flags and
# drops the others. The user's flags are never a list here, since a `;` or a `[` would cut or join them.
cmake_minimum_required(VERSION 3.21)
include("${CMAKE_CURRENT_LIST_DIR}/Linker.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Probe.cmake")
string(ASCII 31 separator)

unset(ENV{RUSTFLAGS})
unset(ENV{CARGO_ENCODED_RUSTFLAGS})
file(READ "${RUSTFLAGS_FILE}" saved)
string(REGEX REPLACE "${separator}?\n$" "" flags "${saved}")
if(saved MATCHES ".${separator}")
  set(ENV{CARGO_ENCODED_RUSTFLAGS} "${flags}")
elseif(NOT saved STREQUAL "\n")
  set(ENV{RUSTFLAGS} "${flags} ") # also for blank encoded flags, since CMake cannot set an empty value
endif()

coin_game_probe(their_flags failure "${PROBE_FOLDER}" "${CARGO}" check --target ${RUST_TARGET})
if(failure)
  message(FATAL_ERROR "${failure}")
endif()
# Given both, rustc follows +crt-static, whichever comes last.
if(-Ctarget-feature=-crt-static IN_LIST OUR_FLAGS)
  string(REPLACE +crt-static -crt-static their_flags "${their_flags}")
endif()

string(JOIN "${separator}" flags ${OUR_FLAGS} "${their_flags}")
string(REGEX REPLACE "${separator}$" "" flags "${flags}")
set(ENV{CARGO_ENCODED_RUSTFLAGS} "${flags}")

if(LINK_OPTIONS_FILE)
  coin_game_read_z_options(z_options "${LINK_OPTIONS_FILE}")
endif()
execute_process(COMMAND "${CARGO}" rustc --target ${RUST_TARGET} ${ARGUMENTS} ${z_options}
  COMMAND_ERROR_IS_FATAL ANY)
