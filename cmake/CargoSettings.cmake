# What cargo is told beyond the manifest. None of the user's own settings may be lost in silence.

# Either variable would make cargo drop every other source of flags.
set(coin_game_without_rustflags --unset=RUSTFLAGS --unset=CARGO_ENCODED_RUSTFLAGS)

# Writes a cargo configuration with the user's flags and those in ARGN. cargo joins flags of this
# kind with any target.*.rustflags that the user has.
function(coin_game_write_settings file)
  separate_arguments(path_maps NATIVE_COMMAND "${CMAKE_C_FLAGS}")
  list(FILTER path_maps INCLUDE REGEX "^-f(file|debug)-prefix-map=")
  list(TRANSFORM path_maps REPLACE "^-f[a-z]+-prefix-map" --remap-path-prefix)
  coin_game_users_rustflags(users_flags)
  set(flags ${path_maps} ${users_flags} ${ARGN})
  if(flags AND NOT users_flags)
    coin_game_refuse_build_rustflags("${flags}")
  endif()
  list(TRANSFORM flags REPLACE ".+" "'''\\0'''")
  list(JOIN flags ", " flags)

  if("$ENV{CARGO_PROFILE_RELEASE_PANIC}" STREQUAL "unwind")
    message(STATUS "coin_game: CARGO_PROFILE_RELEASE_PANIC is ignored, since the library cannot unwind")
  endif()
  file(CONFIGURE OUTPUT "${file}" @ONLY CONTENT
    "profile.release.panic = 'abort'\ntarget.'cfg(all())'.rustflags = [@flags@]\n")
endfunction()

# COIN_GAME_RUSTFLAGS as a list. Its first value is from the variable that cargo would read.
function(coin_game_users_rustflags result)
  string(ASCII 31 separator) # of encoded flags, which may hold spaces
  set(first_value "$ENV{RUSTFLAGS}")
  if(NOT "$ENV{CARGO_ENCODED_RUSTFLAGS}" STREQUAL "")
    set(first_value "$ENV{CARGO_ENCODED_RUSTFLAGS}${separator}")
  endif()
  set(COIN_GAME_RUSTFLAGS "${first_value}" CACHE STRING "Flags for rustc. RUSTFLAGS gives the first value.")
  if(NOT COIN_GAME_RUSTFLAGS MATCHES "${separator}")
    set(separator " \t\n")
  endif()
  string(REGEX MATCHALL "[^${separator}]+" flags "${COIN_GAME_RUSTFLAGS}")
  set(${result} "${flags}" PARENT_SCOPE)
endfunction()

# Stops if the user has build.rustflags, which cargo would drop for `our_flags`.
function(coin_game_refuse_build_rustflags our_flags)
  # Stable cargo cannot print a setting, but it objects to a table in the place of one that is set.
  execute_process(COMMAND "${COIN_GAME_CARGO}" --config build.rustflags.probe=0 locate-project
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" OUTPUT_QUIET ERROR_VARIABLE objection)
  if(objection MATCHES "rustflags" OR NOT "$ENV{CARGO_BUILD_RUSTFLAGS}" STREQUAL "")
    message(FATAL_ERROR "This build needs ${our_flags}, so cargo would drop your build.rustflags or "
      "CARGO_BUILD_RUSTFLAGS. Set COIN_GAME_RUSTFLAGS to those flags.")
  endif()
endfunction()

# cargo links the dependencies' build scripts with `cc`, unless told otherwise. Where that cannot work,
# this gives the environment variable that has it use our linker, and otherwise nothing.
function(coin_game_build_script_linker result rustc host msvc)
  set(${result} "" PARENT_SCOPE)
  find_program(coin_game_cc cc PATHS ENV PATH NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH NO_CACHE)
  if(coin_game_cc)
    return()
  endif()

  set(probe "${PROJECT_BINARY_DIR}/CMakeFiles/build_script")
  file(WRITE "${probe}/Cargo.toml" "package.name = 'probe'\n[workspace]\n")
  file(WRITE "${probe}/build.rs" "fn main() {}\n")
  file(WRITE "${probe}/src/lib.rs" "")
  coin_game_linker_variable(variable ${host})
  coin_game_choose_linker(linker _ "${msvc}")
  foreach(setting "" "${variable}=${linker}")
    execute_process(
      COMMAND "${CMAKE_COMMAND}" -E env ${coin_game_without_rustflags} "RUSTC=${rustc}" ${setting}
              "${COIN_GAME_CARGO}" check --manifest-path "${probe}/Cargo.toml" --target ${host} --target-dir "${probe}"
      WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" RESULT_VARIABLE failed ERROR_VARIABLE log)
    if(NOT failed)
      set(${result} "${setting}" PARENT_SCOPE)
      return()
    endif()
  endforeach()
  message(FATAL_ERROR "cargo cannot link a program for this machine, as there is no cc on PATH. "
    "Set the environment variable ${variable} to a C compiler that can.\n${log}")
endfunction()
