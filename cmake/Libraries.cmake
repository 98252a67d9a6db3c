# The targets coin_game and coin_game_static. cargo makes their files.
set(COIN_GAME_CARGO_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where cargo builds")
set(COIN_GAME_RUSTFLAGS "$ENV{RUSTFLAGS}" CACHE STRING "For builds where RUSTFLAGS is not set")

set(crate "${PROJECT_BINARY_DIR}/crate")
set(made "${crate}/made$<CONFIG>")
coin_game_write_manifest("${crate}")

set(environment "RUSTC=${coin_game_rustc}")
if(COIN_GAME_RUSTFLAGS)
  list(APPEND environment "CARGO_BUILD_RUSTFLAGS=${COIN_GAME_RUSTFLAGS}")
endif()
if(CMAKE_OSX_DEPLOYMENT_TARGET)
  list(APPEND environment "MACOSX_DEPLOYMENT_TARGET=${CMAKE_OSX_DEPLOYMENT_TARGET}")
endif()

set(rustc_options --cfg freestanding -Cstrip=none $<$<CONFIG:Debug,RelWithDebInfo>:-Cdebuginfo=2>)
if(CMAKE_C_FLAGS MATCHES "(^| )-g(gdb)?[1-3]?( |$)")
  list(APPEND rustc_options -Cdebuginfo=2)
endif()
set(crate_types staticlib)
set(files ${cargo_static})
if(shared)
  set(crate_types staticlib,cdylib)
  list(APPEND files ${cargo_shared} ${cargo_implib})
  list(APPEND rustc_options ${linker_options})
endif()
list(TRANSFORM files PREPEND "${COIN_GAME_CARGO_TARGET_DIR}/${rust_target}/release/")

# cargo's archive would capture the host's fmod and clash with other Rust archives. On ELF, keep
# only the members that the exports need, as one object whose other symbols are local.
set(hide_symbols "")
if(elf)
  list(TRANSFORM functions PREPEND -Wl,-u, OUTPUT_VARIABLE exports)
  set(hide_symbols
    COMMAND ${c_driver} -r -nostdlib ${exports} "${made}/${cargo_static}" -o "${made}/coin_game.o"
    COMMAND "${CMAKE_OBJCOPY}" -R .group -R .llvmbc -R .llvmcmd --wildcard
            --keep-global-symbol=coin_game_* "${made}/coin_game.o"
    COMMAND "${CMAKE_COMMAND}" -E rm "${made}/${cargo_static}"
    COMMAND "${CMAKE_AR}" rcs "${made}/${cargo_static}" "${made}/coin_game.o")
endif()

file(CONFIGURE OUTPUT "${crate}/stand_in.c" CONTENT "int coin_game_stand_in;\n")
file(GLOB_RECURSE rust_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/*.rs")
add_custom_command(
  OUTPUT "${made}/stand_in.c"
  COMMAND "${CMAKE_COMMAND}" -E env ${environment} ${cargo_launcher} "${COIN_GAME_CARGO}" rustc
          --manifest-path "${crate}/Cargo.toml" --locked --release --lib --crate-type ${crate_types}
          --no-default-features --features capi --target ${rust_target}
          --target-dir "${COIN_GAME_CARGO_TARGET_DIR}" -- ${rustc_options}
  COMMAND "${CMAKE_COMMAND}" -E make_directory "${made}"
  COMMAND "${CMAKE_COMMAND}" -E copy ${files} "${made}"
  ${hide_symbols}
  COMMAND "${CMAKE_COMMAND}" -E copy "${crate}/stand_in.c" "${made}"
  DEPENDS ${rust_sources} "${crate}/Cargo.toml" "${crate}/Cargo.lock"
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" # where cargo looks for .cargo/config.toml
  COMMENT "Building coin_game with cargo"
  USES_TERMINAL VERBATIM COMMAND_EXPAND_LISTS)
# Some versions of CMake also look for a target's sources with no configuration.
set_source_files_properties("${crate}/made/stand_in.c" PROPERTIES GENERATED ON)
# With a target of its own, the command does not run twice in a parallel build.
add_custom_target(coin_game_object DEPENDS "${made}/stand_in.c")

# An imported library could not be built by name, installed or stripped like any other. So CMake
# builds an ordinary one from a stand-in, and cargo's file then takes its place, byte for byte.
function(coin_game_library target type file)
  add_library(${target} ${type} "${made}/stand_in.c")
  add_dependencies(${target} coin_game_object)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME coin_game SKIP_BUILD_RPATH ON INSTALL_RPATH "")
  target_include_directories(${target} INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
  add_custom_command(TARGET ${target} POST_BUILD VERBATIM
    COMMAND "${CMAKE_COMMAND}" -E copy "${made}/${file}" "$<TARGET_FILE:${target}>")
endfunction()

coin_game_library(coin_game_static STATIC ${cargo_static})
set_target_properties(coin_game_static PROPERTIES EXPORT_NAME static)
add_library(coin_game::static ALIAS coin_game_static)

if(shared)
  coin_game_library(coin_game SHARED ${cargo_shared})
  # The SONAME stays at 1 whatever the version, because the interface only ever grows.
  set_target_properties(coin_game PROPERTIES SOVERSION 1 VERSION ${PROJECT_VERSION})
  if(cargo_implib)
    # The import library holds the DLL's name, so both keep the names that cargo gave them.
    string(REGEX MATCH "\\..*" suffix ${cargo_implib})
    set_target_properties(coin_game PROPERTIES PREFIX "" IMPORT_SUFFIX ${suffix})
    add_custom_command(TARGET coin_game POST_BUILD VERBATIM
      COMMAND "${CMAKE_COMMAND}" -E copy "${made}/${cargo_implib}" "$<TARGET_LINKER_FILE:coin_game>")
  endif()
  add_library(coin_game::coin_game ALIAS coin_game)
else()
  add_library(coin_game INTERFACE "${header}") # with a source, it can be built by name
  add_dependencies(coin_game coin_game_static)
  target_link_libraries(coin_game INTERFACE coin_game_static)
  add_library(coin_game::coin_game ALIAS coin_game_static)
endif()
