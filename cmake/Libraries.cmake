# The targets coin_game and coin_game_static, whose files cargo leaves in the folder `made`.

# An imported library could not be built by name, installed or stripped like any other. So CMake
# builds an ordinary one from a stand-in, and cargo's file then takes its place, byte for byte.
function(coin_game_add_stand_in target type made file)
  # The include makes the library build again whenever cargo has run. The source cannot lie in
  # `made` itself, since Xcode refuses one whose path varies by configuration.
  set(source "${PROJECT_BINARY_DIR}/crate/stand_in.c")
  # The extern is for a parent that makes every warning an error.
  file(CONFIGURE OUTPUT "${source}"
    CONTENT "#include <made.h>\nextern int coin_game_stand_in;\nint coin_game_stand_in;\n")
  add_library(${target} ${type} "${source}")
  add_dependencies(${target} coin_game_object)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME coin_game SKIP_BUILD_RPATH ON INSTALL_RPATH "")
  target_include_directories(${target}
    PRIVATE "${made}" INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
  coin_game_replace_file(${target} TARGET_FILE "${made}/${file}")
endfunction()

# `kind` is the generator expression that names one of the target's files.
function(coin_game_replace_file target kind replacement)
  add_custom_command(TARGET ${target} POST_BUILD VERBATIM
    COMMAND "${CMAKE_COMMAND}" -E copy "${replacement}" "$<${kind}:${target}>")
endfunction()

function(coin_game_add_static_library made file)
  coin_game_add_stand_in(coin_game_static STATIC "${made}" ${file})
  set_target_properties(coin_game_static PROPERTIES EXPORT_NAME static)
  add_library(coin_game::static ALIAS coin_game_static)
endfunction()

# `implib` and `pdb` are empty where the system has no such file.
function(coin_game_add_shared_library made file implib pdb)
  coin_game_add_stand_in(coin_game SHARED "${made}" ${file})
  # The SONAME stays at 1 whatever the version, because the interface only ever grows.
  set_target_properties(coin_game PROPERTIES SOVERSION 1 VERSION ${PROJECT_VERSION})
  if(platform_elf)
    # CMake 4 puts LDFLAGS after its own -shared, where a -pie would make the stand-in a program.
    target_link_options(coin_game PRIVATE -shared)
  endif()
  if(implib)
    # The import library holds the DLL's name, so both keep the names that cargo gave them.
    string(REGEX MATCH "\\..*" suffix ${implib})
    set_target_properties(coin_game PROPERTIES PREFIX "" IMPORT_SUFFIX ${suffix} DLL_NAME_WITH_SOVERSION OFF)
    foreach(config IN LISTS CMAKE_CONFIGURATION_TYPES CMAKE_BUILD_TYPE)
      string(TOUPPER ${config} config)
      set_property(TARGET coin_game PROPERTY ${config}_POSTFIX "")
    endforeach()
    coin_game_replace_file(coin_game TARGET_LINKER_FILE "${made}/${implib}")
  endif()
  if(pdb)
    coin_game_replace_file(coin_game TARGET_PDB_FILE "${made}/${pdb}")
  endif()
  add_library(coin_game::coin_game ALIAS coin_game)
endfunction()

# In a build without the shared library, its names lead to the archive.
function(coin_game_alias_static_library header)
  add_library(coin_game INTERFACE "${header}") # with a source, it can be built by name
  add_dependencies(coin_game coin_game_static)
  target_link_libraries(coin_game INTERFACE coin_game_static)
  add_library(coin_game::coin_game ALIAS coin_game_static)
endfunction()

# Lets a parent export a target that links ours. If it has made ours link its own, this would be an error,
# and it must export them together. So this is called at the end of the parent's configuration.
function(coin_game_export_targets)
  foreach(target coin_game coin_game_static)
    get_property(own TARGET ${target} PROPERTY LINK_LIBRARIES)
    get_property(passed_on TARGET ${target} PROPERTY INTERFACE_LINK_LIBRARIES)
    if(NOT "${own}${passed_on}" MATCHES "^(coin_game_static)?$")
      return()
    endif()
  endforeach()
  get_target_property(folder coin_game BINARY_DIR)
  export(TARGETS coin_game coin_game_static NAMESPACE coin_game:: FILE "${folder}/coin_game-targets.cmake")
endfunction()
