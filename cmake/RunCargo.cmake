# The script with which the build runs `CARGO rustc SETTINGS ARGUMENTS`. rustc gets the flags that cargo
# would have given it, and OUR_FLAGS as well. Left to itself, cargo takes one source of flags and drops
# the others.
cmake_minimum_required(VERSION 3.21)
include("${CMAKE_CURRENT_LIST_DIR}/Probe.cmake")

coin_game_probe(their_flags failure "${PROBE_FOLDER}" "${CARGO}" check ${SETTINGS})
if(failure)
  message(FATAL_ERROR "${failure}")
endif()
# Given both, rustc follows +crt-static, whichever comes last.
if(-Ctarget-feature=-crt-static IN_LIST OUR_FLAGS)
  string(REPLACE +crt-static -crt-static their_flags "${their_flags}")
endif()

string(ASCII 31 separator)
string(JOIN "${separator}" flags ${OUR_FLAGS} "${their_flags}")
string(REGEX REPLACE "${separator}$" "" flags "${flags}")
set(ENV{CARGO_ENCODED_RUSTFLAGS} "${flags}")
execute_process(COMMAND "${CARGO}" rustc ${SETTINGS} ${ARGUMENTS} COMMAND_ERROR_IS_FATAL ANY)
