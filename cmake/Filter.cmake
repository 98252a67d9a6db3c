# Keeps out of the library the flags that would harm it or its host, whichever variable they come from.

# Takes those flags out of a list of words, and any that match a pattern in ARGN.
function(coin_game_filter_flags list_name)
  # rustc puts our flags after its own -shared, which these would undo.
  set(kind_of_program "(-Wl,)?--?(pie|no-?pie|static|static-pie)")
  # These link in a constructor, which sets the floating-point mode of the whole host.
  set(float_mode -Ofast --optimize=fast -ffast-math --fast-math -funsafe-math-optimizations
    --unsafe-math-optimizations -ffp-model=.* -mdaz-ftz -mpc32 -mpc64 -mpc80)
  # These link in clang's runtime for profiles, which writes a file in the host's folder.
  set(profiles -fprofile-generate.* -fprofile-instr-generate.* -fcs-profile-generate.*
    -fcreate-profile -forder-file-instrumentation)
  # These link in a runtime that watches C code, and the library has none.
  set(watchers -fsanitize.* -fmemory-profile.* -fxray-instrument)
  string(JOIN "|" unwanted ${kind_of_program} ${float_mode} ${profiles} ${watchers} ${ARGN})

  set(kept "")
  set(previous "")
  foreach(word IN LISTS ${list_name})
    if(NOT word MATCHES "^(${unwanted})$")
      list(APPEND kept "${word}")
      set(previous "${word}")
      continue()
    endif()
    # A prefix that stayed would swallow the next flag. -Xlinker and its like come before an option,
    # and the others, such as -D, before a plain word.
    if(previous MATCHES "^-(X.+|mllvm)$" OR (previous MATCHES "^-" AND word MATCHES "^[^-]"))
      list(POP_BACK kept)
    endif()
    set(previous "")
  endforeach()
  set(${list_name} "${kept}" PARENT_SCOPE)
endfunction()

# Splits the text of CFLAGS, or the arguments in CC, and filters it. ARGN has further patterns.
function(coin_game_split_cflags result text)
  # CMake takes `$<` for a generator expression, and cuts or joins its lists at a `;` or a lone bracket.
  # Macros have these, and the link needs no macro. So such a flag is marked with `$<`, and dropped.
  string(REPLACE ";" "$<" text "${text}")
  separate_arguments(flags NATIVE_COMMAND "${text}")
  string(REGEX REPLACE "((^|;)-D;?)[^;]*[][][^;]*" "\\1$<" flags "${flags}")
  coin_game_filter_flags(flags ".*[$]<.*" ${ARGN})
  set(${result} "${flags}" PARENT_SCOPE)
endfunction()
