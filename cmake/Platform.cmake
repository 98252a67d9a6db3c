# All that differs between systems. Sets:
#   rust_target                     Rust's name for the system and processor
#   cargo_shared, cargo_implib,
#   cargo_static                    the names of the files that cargo makes
#   link_flags                      what names the shared library, and hardens it
#   origin                          how an RPATH says "beside this program"
#   elf                             whether the archive's other symbols are hidden
include(CheckCSourceCompiles)

set(soname "$<TARGET_SONAME_FILE_NAME:coin_game>")
set(cargo_static libcoin_game.a)
set(cargo_implib "")
set(link_flags "")
set(origin "")
set(elf OFF)
string(TOLOWER "${CMAKE_SYSTEM_PROCESSOR}" cpu)

if(MSVC)
  set(system pc-windows-msvc)
  string(TOLOWER "${CMAKE_C_COMPILER_ARCHITECTURE_ID}" cpu)
  set(cargo_shared coin_game.dll)
  set(cargo_implib coin_game.dll.lib)
  set(cargo_static coin_game.lib)
elseif(WIN32)
  set(system pc-windows-gnu)
  set(cargo_shared coin_game.dll)
  set(cargo_implib libcoin_game.dll.a)
elseif(APPLE)
  string(TOLOWER apple-${CMAKE_SYSTEM_NAME} system)
  if(CMAKE_OSX_ARCHITECTURES)
    set(cpu "${CMAKE_OSX_ARCHITECTURES}")
  endif()
  set(cargo_shared libcoin_game.dylib)
  set(link_flags -Wl,-install_name,@rpath/${soname} -Wl,-headerpad_max_install_names
    -Wl,-compatibility_version,1.0.0 -Wl,-current_version,${PROJECT_VERSION})
  set(origin @loader_path)
  # CMake asks the host whether macOS has RPATHs, so in a cross build it would drop them.
  set(CMAKE_SHARED_LIBRARY_RUNTIME_C_FLAG -Wl,-rpath,)
  set(CMAKE_EXECUTABLE_RUNTIME_C_FLAG -Wl,-rpath,)
else()
  string(TOLOWER unknown-${CMAKE_SYSTEM_NAME} system)
  if(ANDROID)
    set(system linux-android)
  elseif(system STREQUAL unknown-linux)
    check_c_source_compiles("#include <limits.h>\n#ifdef __GLIBC__\n#error\n#endif
      int main(void) { return 0; }" COIN_GAME_MUSL)
    set(system unknown-linux-gnu)
    if(COIN_GAME_MUSL)
      set(system unknown-linux-musl)
    endif()
  endif()
  set(cargo_shared libcoin_game.so)
  set(link_flags -Wl,-soname,${soname})
  set(origin $ORIGIN)
  set(elf ON)
endif()

if(cpu MATCHES "^(x86_64|amd64|x64|x86|i[3-6]86)$")
  # The flags have the last word, as with -m32.
  set(cpu x86_64)
  if(CMAKE_SIZEOF_VOID_P EQUAL 4)
    set(cpu i686)
  endif()
elseif(cpu MATCHES "^armv7")
  set(cpu armv7)
  if(ANDROID OR CMAKE_LIBRARY_ARCHITECTURE MATCHES "eabi$")
    string(APPEND system eabi)
  else()
    string(APPEND system eabihf)
  endif()
endif()
string(REGEX REPLACE "^arm64$" aarch64 cpu "${cpu}")
string(REGEX REPLACE "^riscv64$" riscv64gc cpu "${cpu}")
string(REGEX REPLACE "^ppc" powerpc cpu "${cpu}")

set(COIN_GAME_RUST_TARGET "" CACHE STRING "Rust's name for the target; empty to derive it")
execute_process(COMMAND "${coin_game_rustc}" --print target-list OUTPUT_VARIABLE known_targets)
string(REGEX MATCHALL "[^\r\n]+" known_targets "${known_targets}")
set(rust_target "${cpu}-${system}")
string(REPLACE -unknown- "-[a-z]+-" any_vendor "^${rust_target}$")
if(COIN_GAME_RUST_TARGET)
  set(rust_target "${COIN_GAME_RUST_TARGET}")
elseif(NOT CMAKE_CROSSCOMPILING AND (rust_host MATCHES "${any_vendor}"
       OR NOT (CMAKE_OSX_ARCHITECTURES OR rust_target IN_LIST known_targets)))
  # A native Rust knows its own name best. Alpine's, for one, has a vendor of its own.
  set(rust_target "${rust_host}")
elseif(NOT rust_target IN_LIST known_targets)
  message(FATAL_ERROR "Rust has no target '${rust_target}'. "
    "Set COIN_GAME_RUST_TARGET to the right one from `rustc --print target-list`.")
endif()
message(STATUS "coin_game: Rust target ${rust_target}")

# Rust links musl statically unless told otherwise, and cargo then refuses to make a shared library.
set(cargo_launcher "")
if(rust_target MATCHES musl)
  set(cargo_launcher sh -c
    [[RUSTFLAGS="${RUSTFLAGS-$CARGO_BUILD_RUSTFLAGS} -Ctarget-feature=-crt-static" exec "$@"]] sh)
endif()
