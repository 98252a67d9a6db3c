link_libraries(coin_game::coin_game)
add_executable(first first.c)
# An application that embeds us may well have a target named `status`.
add_executable(coin_game_status_example status.c)
set_target_properties(coin_game_status_example PROPERTIES OUTPUT_NAME status)
add_executable(play play.c)

if(CMAKE_CXX_COMPILER_LOADED)
  add_executable(vector vector.cpp)
endif()
