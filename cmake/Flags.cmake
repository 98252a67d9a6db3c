# Translates CFLAGS and LDFLAGS into options for rustc.

# Calls `translator` on the flags in `variable`, and on those of each configuration, such as
# CMAKE_C_FLAGS_DEBUG. The options for the latter count only in their own configuration.
# A translator takes the name of its result, the flags as one string, and then ARGN.
function(coin_game_translate_flags result variable translator)
  cmake_language(CALL ${translator} all_options "${${variable}}" ${ARGN})
  foreach(config IN LISTS CMAKE_CONFIGURATION_TYPES CMAKE_BUILD_TYPE)
    string(TOUPPER ${config} suffix)
    cmake_language(CALL ${translator} options "${${variable}_${suffix}}" ${ARGN})
    list(TRANSFORM options REPLACE ">" "$<ANGLE-R>")
    list(TRANSFORM options REPLACE ".+" "$<$<CONFIG:${config}>:\\0>")
    list(APPEND all_options ${options})
  endforeach()
  set(${result} "${all_options}" PARENT_SCOPE)
endfunction()

function(coin_game_cflags_as_debug_option result text)
  set(${result} "" PARENT_SCOPE)
  if(text MATCHES "(^| )-g((gdb)?[1-3]?|dwarf(-[2-5])?|lldb|line-tables-only)( |$)")
    set(${result} -Cdebuginfo=2 PARENT_SCOPE)
  endif()
endfunction()

function(coin_game_cflags_as_path_maps result text)
  separate_arguments(maps NATIVE_COMMAND "${text}")
  list(FILTER maps INCLUDE REGEX "^-f(file|debug)-prefix-map=")
  list(TRANSFORM maps REPLACE "^-f[a-z]+-prefix-map" --remap-path-prefix)
  set(${result} "${maps}" PARENT_SCOPE)
endfunction()

function(coin_game_cflags_as_link_args result text)
  coin_game_without_program_flags(text "${text}")
  separate_arguments(flags NATIVE_COMMAND "${text}")
  # No C is linked in, so the sanitizers have nothing to watch.
  list(FILTER flags EXCLUDE REGEX "^-fsanitize")
  list(TRANSFORM flags PREPEND -Clink-arg=)
  set(${result} "${flags}" PARENT_SCOPE)
endfunction()

# `msvc` says that the target has that ABI.
function(coin_game_ldflags_as_link_args result text msvc)
  coin_game_without_program_flags(text "${text}")
  separate_arguments(flags NATIVE_COMMAND "${text}")
  coin_game_expand_linker_prefix(flags)
  if(msvc)
    # clang.exe's flags are for a compiler, which would unwrap these for the linker.
    list(FILTER flags EXCLUDE REGEX "^(-Xlinker$|-fuse-ld=)")
    set(unwrapped "")
    foreach(flag IN LISTS flags)
      if(flag MATCHES "^-Wl,(.*)")
        string(REPLACE "," ";" flag "${CMAKE_MATCH_1}")
      endif()
      list(APPEND unwrapped ${flag})
    endforeach()
    set(flags ${unwrapped})
  endif()
  list(TRANSFORM flags PREPEND -Clink-arg=)
  set(${result} "${flags}" PARENT_SCOPE)
endfunction()

# Drops the flags that choose a kind of program. rustc puts ours after its own -shared, which they would undo.
function(coin_game_without_program_flags result text)
  string(REGEX REPLACE "( +(-Xlinker +|-Wl,)?--?(pie|no-?pie|static|static-pie))+ " " " text " ${text} ")
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# Rewrites CMake's own "LINKER:a,b" and "LINKER:SHELL:a b" in a list as "-Wl,a,b".
function(coin_game_expand_linker_prefix list_name)
  set(expanded "")
  foreach(flag IN LISTS ${list_name})
    if(flag MATCHES "^LINKER:SHELL:(.*)")
      separate_arguments(words UNIX_COMMAND "${CMAKE_MATCH_1}")
      string(JOIN "," flag -Wl ${words})
    endif()
    string(REGEX REPLACE "^LINKER:" -Wl, flag "${flag}")
    list(APPEND expanded "${flag}")
  endforeach()
  set(${list_name} "${expanded}" PARENT_SCOPE)
endfunction()
