# Chooses the Rust target, and checks it against the C compiler.

# Takes COIN_GAME_RUST_TARGET if it is set. Otherwise a native build takes Rust's own host, unless
# the C compiler builds for something else, as with -m32.
function(coin_game_choose_target result rustc rust_host)
  set(COIN_GAME_RUST_TARGET "" CACHE STRING "Rust's name for the target; empty to work it out")
  list(LENGTH CMAKE_OSX_ARCHITECTURES architectures)
  if(APPLE AND architectures GREATER 1)
    message(FATAL_ERROR "coin_game builds one architecture at a time. Configure a build for each of "
      "CMAKE_OSX_ARCHITECTURES, and join the libraries with lipo.")
  endif()
  coin_game_c_facts(facts)

  set(target "${COIN_GAME_RUST_TARGET}")
  if(NOT target AND NOT CMAKE_CROSSCOMPILING)
    coin_game_find_conflict(conflict "${rustc}" ${rust_host} "${facts}")
    if(NOT conflict)
      set(target ${rust_host})
    endif()
  endif()
  if(NOT target)
    coin_game_derive_target(target "${facts}")
  endif()

  coin_game_find_conflict(conflict "${rustc}" ${target} "${facts}")
  if(conflict)
    message(FATAL_ERROR "The Rust target ${target} does not suit this build: ${conflict}. "
      "Set COIN_GAME_RUST_TARGET to the right one from `rustc --print target-list`, "
      "or choose another C compiler.")
  endif()
  message(STATUS "coin_game: Rust target ${target}")
  set(${result} ${target} PARENT_SCOPE)
endfunction()

# What the C compiler builds for, with its flags: a list such as target_arch=x86;target_os=linux.
function(coin_game_c_facts result)
  set(folder "${PROJECT_BINARY_DIR}/CMakeFiles/c_target")
  string(APPEND CMAKE_C_FLAGS " -w") # the user's flags may make any warning an error
  try_compile(coin_game_probe_compiled "${folder}" "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/c_target.c"
    COPY_FILE "${folder}/compiled" OUTPUT_VARIABLE log)
  if(NOT coin_game_probe_compiled)
    message(FATAL_ERROR "The C compiler could not build a small program:\n${log}")
  endif()
  file(STRINGS "${folder}/compiled" text REGEX "coin_game_c_target:" LIMIT_COUNT 1)
  string(REGEX MATCHALL "target_[a-z]+=[a-z0-9_]+|armv[57]" facts "${text}")
  math(EXPR bits "8 * ${CMAKE_SIZEOF_VOID_P}")
  set(${result} target_pointer_width=${bits} ${facts} PARENT_SCOPE)
endfunction()

# Says in words how a target disagrees with the C compiler's facts. Empty if it does not.
function(coin_game_find_conflict result rustc target facts)
  execute_process(COMMAND "${rustc}" --print cfg --target ${target}
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" OUTPUT_VARIABLE cfg RESULT_VARIABLE failed ERROR_QUIET)
  if(failed)
    set(${result} "${rustc} does not know it" PARENT_SCOPE)
    return()
  endif()
  string(REPLACE "\"" "" cfg "${cfg}")
  string(REGEX MATCHALL "[^\r\n]+" cfg "${cfg}")
  list(REMOVE_ITEM facts armv5 armv7 ${cfg})
  list(JOIN facts " and " conflict)
  if(conflict)
    set(conflict "the C compiler has ${conflict}, and the target does not")
  endif()
  set(${result} "${conflict}" PARENT_SCOPE)
endfunction()

# Rust's usual name for a system with these facts.
function(coin_game_derive_target result facts)
  set(target_arch "${CMAKE_SYSTEM_PROCESSOR}")
  string(TOLOWER "${CMAKE_SYSTEM_NAME}" target_os)
  set(target_env "")
  set(target_abi "")
  foreach(fact IN LISTS facts)
    if(fact MATCHES "(.*)=(.*)")
      set(${CMAKE_MATCH_1} ${CMAKE_MATCH_2})
    endif()
  endforeach()

  set(cpu ${target_arch})
  if(cpu STREQUAL "x86")
    set(cpu i686)
  elseif(facts MATCHES "armv[57]")
    set(cpu ${CMAKE_MATCH_0}) # Rust has no plain armv5, so the user is asked to choose
  elseif(cpu STREQUAL "riscv64" AND NOT target_os STREQUAL "android")
    set(cpu riscv64gc)
  elseif(cpu STREQUAL "powerpc64" AND target_endian STREQUAL "little")
    set(cpu powerpc64le)
  elseif(cpu STREQUAL "ppc")
    set(cpu powerpc)
  endif()

  if(APPLE)
    set(system apple-${target_os})
  elseif(target_os STREQUAL "windows")
    set(system pc-windows-${target_env})
  elseif(target_os STREQUAL "android")
    set(system linux-android${target_abi})
  elseif(target_env)
    set(system unknown-${target_os}-${target_env}${target_abi})
  else()
    set(system unknown-${target_os})
  endif()
  set(${result} ${cpu}-${system} PARENT_SCOPE)
endfunction()
