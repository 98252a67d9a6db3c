# Has rustc link as CMake would link a C library here.

# The options for rustc. `msvc` says that the target has that ABI. ARGN has further flags to link with.
function(coin_game_link_options result target msvc)
  coin_game_choose_linker(linker flags "${msvc}")
  set(options ${flags} ${ARGN})
  list(TRANSFORM options PREPEND -Clink-arg=)
  if(NOT msvc) # there rustc runs the linker itself, which knows no compiler's flags
    coin_game_translate_flags(cflags CMAKE_C_FLAGS coin_game_cflags_as_link_args)
    list(PREPEND options ${cflags})
  endif()
  coin_game_translate_flags(ldflags CMAKE_SHARED_LINKER_FLAGS coin_game_ldflags_as_link_args ${msvc})
  list(APPEND options ${ldflags})

  # Without Rust's standard library, nothing else asks for the C library.
  list(APPEND options -Cdefault-linker-libraries=yes)
  coin_game_linker_variable(variable ${target})
  if(NOT DEFINED ENV{${variable}})
    list(APPEND options "-Clinker=${linker}")
  endif()
  set(${result} ${options} PARENT_SCOPE)
endfunction()

# Gives a file with the link options of `target`, a parent project's among them. They are known only once
# all is configured, and may depend on the language, which a custom command cannot evaluate.
function(coin_game_write_link_options result target)
  set(stem "${PROJECT_BINARY_DIR}/crate/link_options$<CONFIG>")
  file(GENERATE OUTPUT "${stem}.$<COMPILE_LANGUAGE>"
    CONTENT "$<TARGET_PROPERTY:${target},LINK_OPTIONS>" TARGET ${target})
  set(${result} "${stem}.C" PARENT_SCOPE)
endfunction()

# The linker's -z options in that file, however they are spelled, as options for rustc. Others, such as
# -static or a version script, may be meant only for the parent's own programs.
function(coin_game_read_z_options result file)
  file(READ "${file}" text)
  string(REGEX REPLACE "LINKER:|SHELL:|-Wl,|-Xlinker|[,;\"]" " " words " ${text}")
  string(REGEX MATCHALL " -z *[^ ]+" options "${words}")
  # These would claim or demand marks for control-flow protection, which stable Rust's code lacks.
  list(FILTER options EXCLUDE REGEX "ibt|shstk|cet-|bti|gcs")
  list(TRANSFORM options REPLACE "^ -z *" -Clink-arg=-Wl,-z,)
  set(${result} ${options} PARENT_SCOPE)
endfunction()

# The name of the environment variable that gives cargo a linker for `target`.
function(coin_game_linker_variable result target)
  string(MAKE_C_IDENTIFIER "CARGO_TARGET_${target}_LINKER" variable)
  string(TOUPPER ${variable} variable)
  set(${result} ${variable} PARENT_SCOPE)
endfunction()

# The program that rustc links with, and the flags that always go with it.
function(coin_game_choose_linker linker_result flags_result msvc)
  set(by_type ${CMAKE_C_USING_LINKER_${CMAKE_LINKER_TYPE}})
  if(msvc)
    # rustc runs the linker itself here. The type gives its path, or for clang.exe a flag that names it.
    list(TRANSFORM by_type REPLACE "^-fuse-ld=" "")
    list(APPEND by_type "${CMAKE_LINKER}")
    list(GET by_type 0 linker)
    set(flags "")
  else()
    set(linker "${CMAKE_C_COMPILER}")
    # rustc takes one word for its linker, so `ccache cc` or `zig cc` needs a script.
    if(CMAKE_C_COMPILER_ARG1)
      set(linker "${PROJECT_BINARY_DIR}/crate/cc")
      coin_game_split_cflags(words "${CMAKE_C_COMPILER_ARG1}")
      list(PREPEND words "${CMAKE_C_COMPILER}")
      string(REPLACE "'" "'\\''" words "${words}")
      list(JOIN words "' '" command)
      file(WRITE "${linker}" "#!/bin/sh\nexec '${command}' \"$@\"\n")
      file(CHMOD "${linker}" PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
    endif()
    coin_game_toolchain_flags(flags)
    coin_game_expand_linker_prefix(by_type)
    list(APPEND flags ${by_type})
  endif()
  set(${linker_result} "${linker}" PARENT_SCOPE)
  set(${flags_result} "${flags}" PARENT_SCOPE)
endfunction()

# The command that joins objects into one. It gets only the flags that choose the target and the
# tools: those for a final link, such as --gc-sections or --relax, make this step fail or hang.
function(coin_game_partial_link_command result)
  coin_game_split_cflags(flags "${CMAKE_C_FLAGS}" "-Xclang=.*") # it has its value, so it is no prefix
  coin_game_toolchain_flags(toolchain_flags)
  list(APPEND flags ${toolchain_flags})
  string(REGEX REPLACE "(^|;)(-target|--sysroot|-B|-mllvm|-X[^;]+);" "\\1\\2=" flags "${flags}")
  list(FILTER flags INCLUDE REGEX "^(-m|-E[BL]$|-B|--?target=|--sysroot|--gcc-|-fuse-ld=|--ld-path=)")
  list(FILTER flags EXCLUDE REGEX "^-mllvm")
  list(TRANSFORM flags REPLACE "^-target=" --target=)
  list(TRANSFORM flags REPLACE "^-B=" -B)
  coin_game_split_cflags(compiler "${CMAKE_C_COMPILER_ARG1}" "-Wl,.*")
  set(${result} "${CMAKE_C_COMPILER}" ${compiler} ${flags} -r -nostdlib PARENT_SCOPE)
endfunction()

# What CMake adds to CFLAGS when it links.
function(coin_game_toolchain_flags result)
  set(flags "")
  foreach(setting TARGET EXTERNAL_TOOLCHAIN)
    if(CMAKE_C_COMPILER_${setting} AND CMAKE_C_COMPILE_OPTIONS_${setting})
      list(APPEND flags "${CMAKE_C_COMPILE_OPTIONS_${setting}}${CMAKE_C_COMPILER_${setting}}")
    endif()
  endforeach()
  if(CMAKE_SYSROOT_LINK)
    list(APPEND flags "--sysroot=${CMAKE_SYSROOT_LINK}")
  elseif(CMAKE_SYSROOT)
    list(APPEND flags "--sysroot=${CMAKE_SYSROOT}")
  endif()
  # Under Xcode this may be an SDK's name instead, and Xcode then sets SDKROOT itself.
  if(APPLE AND IS_DIRECTORY "${CMAKE_OSX_SYSROOT}")
    list(APPEND flags -isysroot "${CMAKE_OSX_SYSROOT}")
  endif()
  set(${result} "${flags}" PARENT_SCOPE)
endfunction()
