# What find_package(coin_game) reads. It is installed as coin_game-config.cmake.
# It runs under the user's CMake, which may be as old as 3.16.

# In a function, so that the variables of CMake's own export file stay out of the caller's project.
function(coin_game_import_targets)
  include("${CMAKE_CURRENT_LIST_DIR}/coin_game-targets.cmake")
endfunction()
coin_game_import_targets()
