# Stable cargo cannot print its settings, but it tells a build script the flags that it chose for rustc.

# Runs ARGN, a `cargo check`, on a new crate in `folder`. Gives those flags as cargo encodes them, or
# cargo's log if the build script did not run.
function(coin_game_probe flags_result failure_result folder)
  file(REMOVE_RECURSE "${folder}")
  # Without `include`, cargo asks git for the crate's files, which fails under a bare repository.
  file(WRITE "${folder}/Cargo.toml"
    "package = { name = 'probe', edition = '2021', include = ['build.rs'] }\n[workspace]\n")
  file(WRITE "${folder}/src/lib.rs" "#![no_std]\n")
  file(WRITE "${folder}/build.rs" [[
fn main() {
    std::fs::write("flags", std::env::var("CARGO_ENCODED_RUSTFLAGS").unwrap()).unwrap();
}
]])
  execute_process(COMMAND ${ARGN} --manifest-path "${folder}/Cargo.toml" --target-dir "${folder}"
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}" RESULT_VARIABLE status OUTPUT_VARIABLE log ERROR_VARIABLE log)
  set(failure "cargo ended with ${status}:\n${log}")
  if(EXISTS "${folder}/flags")
    file(READ "${folder}/flags" flags)
    set(${flags_result} "${flags}" PARENT_SCOPE)
    set(failure "")
  endif()
  set(${failure_result} "${failure}" PARENT_SCOPE)
endfunction()
