# What cargo is told beyond the manifest. None of the user's own settings may be lost in silence.

# Either variable would make cargo drop every other source of flags.
set(coin_game_without_rustflags --unset=RUSTFLAGS --unset=CARGO_ENCODED_RUSTFLAGS)

# Writes a cargo configuration with COIN_GAME_RUSTFLAGS. cargo joins flags of this kind with any
# target.*.rustflags that the user has, and takes build.rustflags only if there are none.
function(coin_game_write_settings file)
  coin_game_users_rustflags(flags)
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
  set(first_value "")
  if(DEFINED ENV{CARGO_ENCODED_RUSTFLAGS})
    set(first_value "$ENV{CARGO_ENCODED_RUSTFLAGS}${separator}")
  elseif(DEFINED ENV{RUSTFLAGS})
    set(first_value "$ENV{RUSTFLAGS} ")
  endif()
  set(COIN_GAME_RUSTFLAGS "${first_value}" CACHE STRING "Flags for rustc. RUSTFLAGS gives the first value.")
  if(NOT COIN_GAME_RUSTFLAGS MATCHES "${separator}")
    set(separator " \t\n")
  endif()
  string(REGEX MATCHALL "[^${separator}]+" flags "${COIN_GAME_RUSTFLAGS}")
  # A blank variable outranks build.rustflags, but an empty list would not. This flag does nothing.
  if(COIN_GAME_RUSTFLAGS AND NOT flags)
    set(flags --cfg=blank_rustflags)
  endif()
  set(${result} "${flags}" PARENT_SCOPE)
endfunction()

# The path maps in CFLAGS, as flags for rustc.
function(coin_game_path_maps result)
  separate_arguments(maps NATIVE_COMMAND "${CMAKE_C_FLAGS}")
  list(FILTER maps INCLUDE REGEX "^-f(file|debug)-prefix-map=")
  list(TRANSFORM maps REPLACE "^-f[a-z]+-prefix-map" --remap-path-prefix)
  set(${result} "${maps}" PARENT_SCOPE)
endfunction()

# cargo links the dependencies' build scripts with `cc`, unless told otherwise. Where that cannot work,
# this gives the environment variable that has it use our linker, and otherwise nothing.
function(coin_game_build_script_linker result rustc host msvc)
  set(${result} "" PARENT_SCOPE)
  find_program(coin_game_cc cc PATHS ENV PATH NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH NO_CACHE)
  if(coin_game_cc)
    return()
  endif()

  coin_game_linker_variable(variable ${host})
  coin_game_choose_linker(linker _ "${msvc}")
  foreach(setting "" "${variable}=${linker}")
    coin_game_probe(_ failure "${PROJECT_BINARY_DIR}/CMakeFiles/probe"
      "${CMAKE_COMMAND}" -E env ${coin_game_without_rustflags} "RUSTC=${rustc}" ${setting}
      "${COIN_GAME_CARGO}" check --target ${host})
    if(NOT failure)
      set(${result} "${setting}" PARENT_SCOPE)
      return()
    endif()
  endforeach()
  message(FATAL_ERROR "cargo cannot link a program for this machine, as there is no cc on PATH. "
    "Set the environment variable ${variable} to a C compiler that can.\n${failure}")
endfunction()
