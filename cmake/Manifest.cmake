# Cargo.toml is the only place that states the versions.
function(coin_game_manifest_field key result)
  set(manifest "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../Cargo.toml")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${manifest}")
  file(STRINGS "${manifest}" line REGEX "^${key} = " LIMIT_COUNT 1)
  string(REGEX REPLACE "^${key} = \"(.*)\"$" "\\1" value "${line}")
  set(${result} "${value}" PARENT_SCOPE)
endfunction()

# Writes a copy of the manifest that is its own workspace. The real one must be free to join a Rust
# workspace around the checkout, whose settings would then replace ours. The copy has no cbindgen,
# so an offline build needs only the crates that it compiles.
# The result is the files that the build then depends on.
function(coin_game_write_manifest result directory)
  file(READ "${PROJECT_SOURCE_DIR}/Cargo.toml" text)
  string(REPLACE "[lib]" "[lib]\npath = '''${PROJECT_SOURCE_DIR}/src/lib.rs'''" text "${text}")
  string(REGEX REPLACE "\ncbindgen = [^\n]*|\"dep:cbindgen\"" "" text "${text}")
  file(CONFIGURE OUTPUT "${directory}/Cargo.toml" CONTENT "@text@\n[workspace]\n" @ONLY)
  set(files "${directory}/Cargo.toml")

  # cargo cannot see into our script for CC, or into an @file, so CMake must say when to build.
  file(CONFIGURE OUTPUT "${directory}/build.rs" CONTENT [[
//! Touching this file makes cargo compile the crate again.
fn main() {
    println!("cargo::rerun-if-changed=build.rs");
}
]])

  # cargo keeps these versions, and drops from its copy the crates that are not needed.
  # Packagers delete the file, to use their system's crates.
  set(lock "${PROJECT_SOURCE_DIR}/Cargo.lock")
  file(REMOVE "${directory}/Cargo.lock")
  if(EXISTS "${lock}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${lock}")
    file(COPY "${lock}" DESTINATION "${directory}" NO_SOURCE_PERMISSIONS)
    list(APPEND files "${lock}")
  endif()
  set(${result} "${files}" PARENT_SCOPE)
endfunction()
