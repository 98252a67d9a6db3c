# Cargo.toml is the only place that states the versions.
function(coin_game_manifest_field key result)
  set(manifest "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../Cargo.toml")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${manifest}")
  file(STRINGS "${manifest}" line REGEX "^${key} = " LIMIT_COUNT 1)
  string(REGEX REPLACE "^${key} = \"(.*)\"$" "\\1" value "${line}")
  set(${result} "${value}" PARENT_SCOPE)
endfunction()

# Writes a copy of the manifest that is its own workspace. The real one must be free to join a Rust
# workspace around the checkout, whose settings would then replace ours. The copy has no build script
# and no cbindgen, so an offline build needs only the crates that it compiles.
function(coin_game_write_manifest directory)
  file(READ "${PROJECT_SOURCE_DIR}/Cargo.toml" text)
  string(REPLACE "[lib]" "[lib]\npath = '''${PROJECT_SOURCE_DIR}/src/lib.rs'''" text "${text}")
  string(REGEX REPLACE "\ncbindgen = [^\n]*|\"dep:cbindgen\"" "" text "${text}")
  file(CONFIGURE OUTPUT "${directory}/Cargo.toml" CONTENT "@text@\n[workspace]\n" @ONLY)
  # cargo keeps these versions, and drops from its copy the crates that are not needed.
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/Cargo.lock")
  file(COPY "${PROJECT_SOURCE_DIR}/Cargo.lock" DESTINATION "${directory}" NO_SOURCE_PERMISSIONS)
endfunction()
