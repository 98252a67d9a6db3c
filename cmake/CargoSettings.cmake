# What cargo is told beyond the manifest. None of the user's own settings may be lost in silence.

# Saves the user's RUSTFLAGS or CARGO_ENCODED_RUSTFLAGS in a file, for RunCargo.cmake to put back.
# The text ends in that variable's separator, so even a blank one shows that it was set.
function(coin_game_save_rustflags file)
  string(ASCII 31 separator)
  set(first_value "")
  if(DEFINED ENV{CARGO_ENCODED_RUSTFLAGS})
    set(first_value "$ENV{CARGO_ENCODED_RUSTFLAGS}${separator}")
  elseif(DEFINED ENV{RUSTFLAGS})
    string(REPLACE "\n" " " first_value "$ENV{RUSTFLAGS} ") # the cache holds only one line
  endif()
  set(COIN_GAME_RUSTFLAGS "${first_value}" CACHE STRING "Flags for rustc. RUSTFLAGS gives the first value.")
  file(CONFIGURE OUTPUT "${file}" CONTENT "@COIN_GAME_RUSTFLAGS@\n" @ONLY NEWLINE_STYLE UNIX)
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
      "${CMAKE_COMMAND}" -E env --unset=RUSTFLAGS --unset=CARGO_ENCODED_RUSTFLAGS "RUSTC=${rustc}" ${setting}
      "${COIN_GAME_CARGO}" check --target ${host})
    if(NOT failure)
      set(${result} "${setting}" PARENT_SCOPE)
      return()
    endif()
  endforeach()
  message(FATAL_ERROR "cargo cannot link a program for this machine, as there is no cc on PATH. "
    "Set the environment variable ${variable} to a C compiler that can.\n${failure}")
endfunction()
