# What differs between systems when the libraries are built.

# Sets these variables for a Rust target. Each name starts with `platform_`.
#   static, shared, implib, pdb   the names of the files that cargo makes; empty if there is none
#   link_flags                    what gives the shared library its name and version
#   rustflags                     what every crate must be compiled with
#   rustc_options                 what the last step needs
#   environment                   what cargo and rustc read from their environment
#   origin                        how an RPATH says "beside this program"
#   elf, msvc                     whether it has that format, or that ABI
function(coin_game_describe_platform target rustc rust_version)
  set(fields static shared implib pdb link_flags rustflags rustc_options environment origin elf msvc)
  foreach(field IN LISTS fields)
    set(${field} "")
  endforeach()
  set(msvc OFF)
  set(static libcoin_game.a)
  set(soname "$<TARGET_SONAME_FILE_NAME:coin_game>")

  if(target MATCHES "-msvc$")
    set(msvc ON)
    set(static coin_game.lib)
    set(shared coin_game.dll)
    set(implib coin_game.dll.lib)
    set(pdb coin_game.pdb)
  elseif(target MATCHES "-windows-")
    set(shared coin_game.dll)
    set(implib libcoin_game.dll.a)
  elseif(target MATCHES "-apple-")
    set(shared libcoin_game.dylib)
    set(link_flags -Wl,-install_name,@rpath/${soname} -Wl,-headerpad_max_install_names
      -Wl,-compatibility_version,1.0.0 -Wl,-current_version,${PROJECT_VERSION}
      -Wl,-dead_strip_dylibs) # the libc crate asks for libiconv, which nothing here uses
    set(origin @loader_path)
    if(CMAKE_OSX_DEPLOYMENT_TARGET)
      # Each of Apple's systems has its own variable, which rustc prints with its default.
      execute_process(COMMAND "${rustc}" --print deployment-target --target ${target}
        WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" OUTPUT_VARIABLE default COMMAND_ERROR_IS_FATAL ANY)
      string(REGEX REPLACE "=.*" "=${CMAKE_OSX_DEPLOYMENT_TARGET}" environment "${default}")
    endif()
    # CMake asks the host whether macOS has RPATHs, so in a cross build it would drop them.
    set(CMAKE_SHARED_LIBRARY_RUNTIME_C_FLAG -Wl,-rpath, PARENT_SCOPE)
    set(CMAKE_EXECUTABLE_RUNTIME_C_FLAG -Wl,-rpath, PARENT_SCOPE)
  else()
    set(elf ON)
    set(shared libcoin_game.so)
    set(link_flags -Wl,-soname,${soname})
    set(origin $ORIGIN)
    # With a static C library, which is Rust's default for musl, cargo would make no shared library.
    set(rustflags -Ctarget-feature=-crt-static)
  endif()

  # On this one target, Rust would put its own lld in place of the compiler's linker.
  if(target STREQUAL "x86_64-unknown-linux-gnu" AND rust_version VERSION_GREATER_EQUAL 1.90)
    set(rustc_options -Clinker-features=-lld)
  endif()
  # Intel's Skylake family is up to a third slower where a jump crosses a 32-byte boundary, and AMD's Zen
  # up to a fifth by where a function starts in its cache line. Rust does not promise to keep LLVM's
  # options, so these are tried first.
  set(align_code -Cllvm-args=-x86-branches-within-32B-boundaries)
  if(elf) # the padding costs size, so it goes only where its gain was measured
    list(APPEND align_code -Cllvm-args=-align-all-functions=6)
  endif()
  if(target MATCHES "^x86_64-")
    execute_process(COMMAND "${rustc}" ${align_code} --print cfg --target ${target}
      WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" RESULT_VARIABLE refused OUTPUT_QUIET ERROR_QUIET)
    if(NOT refused)
      list(APPEND rustc_options ${align_code})
    endif()
  endif()

  foreach(field IN LISTS fields)
    set(platform_${field} "${${field}}" PARENT_SCOPE)
  endforeach()
endfunction()
