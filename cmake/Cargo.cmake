# The step that runs cargo.

# Adds the target coin_game_object. It leaves cargo's FILES in the folder INTO, and then touches
# made.h there. OPTIONS are for the last run of rustc, and RUSTFLAGS for each.
# With EXPORTS, the ELF archive is cut down to those functions. ENVIRONMENT is added to cargo's.
function(coin_game_add_cargo_build)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "RUSTC;TARGET;CRATE_TYPES;INTO;LINK_OPTIONS_FILE"
    "FILES;OPTIONS;RUSTFLAGS;EXPORTS;ENVIRONMENT")
  set(COIN_GAME_CARGO_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where cargo builds")
  set(crate "${PROJECT_BINARY_DIR}/crate")
  coin_game_write_manifest(manifests "${crate}")
  coin_game_save_rustflags("${crate}/rustflags")
  coin_game_translate_flags(our_flags CMAKE_C_FLAGS coin_game_cflags_as_path_maps)
  list(APPEND our_flags ${arg_RUSTFLAGS})

  if("$ENV{CARGO_PROFILE_RELEASE_PANIC}" STREQUAL "unwind")
    message(STATUS "coin_game: CARGO_PROFILE_RELEASE_PANIC is ignored, since the library cannot unwind")
  endif()
  set(environment CARGO_PROFILE_RELEASE_PANIC=abort "RUSTC=${arg_RUSTC}" ${arg_ENVIRONMENT})
  coin_game_translate_flags(debug CMAKE_C_FLAGS coin_game_cflags_as_debug_option)
  set(options --cfg freestanding -Cstrip=none $<$<CONFIG:Debug,RelWithDebInfo>:-Cdebuginfo=2> ${debug})
  set(arguments --manifest-path "${crate}/Cargo.toml" --target-dir "${COIN_GAME_CARGO_TARGET_DIR}"
    --release --lib --crate-type ${arg_CRATE_TYPES} --no-default-features --features capi
    -- ${options} ${arg_OPTIONS})
  set(trim_archive "")
  if(arg_EXPORTS)
    coin_game_trim_archive_commands(trim_archive "${arg_INTO}" ${arg_EXPORTS})
  endif()

  # Makefiles notice a changed rule only while the top-level CMakeFiles lasts, and `cmake --fresh` deletes it.
  # This file is then new. It holds the compiler, which the rule may name only as our script for CC.
  set(compiler_file "${CMAKE_BINARY_DIR}/CMakeFiles/coin_game_compiler")
  file(CONFIGURE OUTPUT "${compiler_file}" CONTENT "@CMAKE_C_COMPILER@ @CMAKE_C_COMPILER_ARG1@\n" @ONLY)

  list(TRANSFORM arg_FILES PREPEND "${COIN_GAME_CARGO_TARGET_DIR}/${arg_TARGET}/release/")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/*.rs")
  add_custom_command(
    OUTPUT "${arg_INTO}/made.h"
    COMMAND "${CMAKE_COMMAND}" -E rm -f "${arg_INTO}/made.h" # so that a step that fails is never taken for done
    COMMAND "${CMAKE_COMMAND}" -E touch "${crate}/build.rs" # so that cargo compiles and links our crate again
    COMMAND "${CMAKE_COMMAND}" -E env ${environment} "${CMAKE_COMMAND}" "-DCARGO=${COIN_GAME_CARGO}"
            "-DRUST_TARGET=${arg_TARGET}" "-DARGUMENTS=${arguments}" "-DOUR_FLAGS=${our_flags}"
            "-DRUSTFLAGS_FILE=${crate}/rustflags" "-DPROBE_FOLDER=${arg_INTO}-probe"
            "-DLINK_OPTIONS_FILE=${arg_LINK_OPTIONS_FILE}" -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/RunCargo.cmake"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${arg_INTO}"
    COMMAND "${CMAKE_COMMAND}" -E copy ${arg_FILES} "${arg_INTO}"
    ${trim_archive}
    COMMAND "${CMAKE_COMMAND}" -E touch "${arg_INTO}/made.h"
    DEPENDS ${sources} ${manifests} "${crate}/rustflags" "${compiler_file}" ${arg_LINK_OPTIONS_FILE}
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" # where cargo looks for .cargo/config.toml
    COMMENT "Building coin_game with cargo"
    USES_TERMINAL VERBATIM)
  # With a target of its own, the command does not run twice in a parallel build.
  add_custom_target(coin_game_object DEPENDS "${arg_INTO}/made.h")
endfunction()

# cargo's archive would capture the host's fmod and clash with other Rust archives. These commands
# keep only the members that the functions in ARGN need, as one object whose other symbols are local.
function(coin_game_trim_archive_commands result folder)
  coin_game_partial_link_command(link)
  list(TRANSFORM ARGN PREPEND -Wl,-u, OUTPUT_VARIABLE needed)
  set(archive "${folder}/libcoin_game.a")
  set(object "${folder}/coin_game.o")
  set(${result}
    COMMAND ${link} ${needed} "${archive}" -o "${object}"
    COMMAND "${CMAKE_OBJCOPY}" -R .group -R .llvmbc -R .llvmcmd --wildcard
            --keep-global-symbol=coin_game_* "${object}"
    COMMAND "${CMAKE_COMMAND}" -E rm "${archive}"
    COMMAND "${CMAKE_AR}" rcsD "${archive}" "${object}"
    PARENT_SCOPE)
endfunction()
