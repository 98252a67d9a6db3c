# Sets `linker_options`, with which rustc links as CMake would link a C library here, and
# `c_driver`, the C compiler with the flags that choose its target.
if(MSVC)
  set(linker "${CMAKE_LINKER}")
  set(flags "")
else()
  set(linker "${CMAKE_C_COMPILER}")
  separate_arguments(flags NATIVE_COMMAND "${CMAKE_C_FLAGS}")
  # No C is linked in, so the sanitizers have nothing to watch.
  list(FILTER flags EXCLUDE REGEX "^-fsanitize")
  if(CMAKE_C_COMPILER_TARGET AND CMAKE_C_COMPILE_OPTIONS_TARGET)
    list(APPEND flags "${CMAKE_C_COMPILE_OPTIONS_TARGET}${CMAKE_C_COMPILER_TARGET}")
  endif()
  if(CMAKE_SYSROOT)
    list(APPEND flags "--sysroot=${CMAKE_SYSROOT}")
  endif()
endif()

# rustc takes one word for its linker, so `ccache cc` or `zig cc` needs a script.
if(CMAKE_C_COMPILER_ARG1)
  set(linker "${PROJECT_BINARY_DIR}/crate/cc")
  file(WRITE "${linker}" "#!/bin/sh\nexec '${CMAKE_C_COMPILER}' ${CMAKE_C_COMPILER_ARG1} \"$@\"\n")
  file(CHMOD "${linker}" PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
endif()
set(c_driver "${linker}" ${flags})

separate_arguments(ldflags NATIVE_COMMAND "${CMAKE_SHARED_LINKER_FLAGS}")
set(linker_options ${flags} ${CMAKE_C_USING_LINKER_${CMAKE_LINKER_TYPE}} ${link_flags} ${ldflags})
list(TRANSFORM linker_options PREPEND -Clink-arg=)
foreach(config IN LISTS CMAKE_CONFIGURATION_TYPES CMAKE_BUILD_TYPE)
  string(TOUPPER ${config} suffix)
  separate_arguments(ldflags NATIVE_COMMAND "${CMAKE_SHARED_LINKER_FLAGS_${suffix}}")
  list(TRANSFORM ldflags REPLACE ".+" "$<$<CONFIG:${config}>:-Clink-arg=\\0>")
  list(APPEND linker_options ${ldflags})
endforeach()

# Without Rust's standard library, nothing else asks for the C library.
list(APPEND linker_options -Cdefault-linker-libraries=yes)
string(MAKE_C_IDENTIFIER "CARGO_TARGET_${rust_target}_LINKER" variable)
string(TOUPPER ${variable} variable)
if(NOT DEFINED ENV{${variable}})
  list(APPEND linker_options "-Clinker=${linker}")
endif()
# On this one target, Rust would put its own lld in place of the compiler's linker.
if(rust_target STREQUAL x86_64-unknown-linux-gnu AND rust_version VERSION_GREATER_EQUAL 1.90)
  list(APPEND linker_options -Clinker-features=-lld)
endif()
