link_libraries(coin_game::coin_game)
add_executable(first first.c)
# An application that embeds us may well have a target named `status`.
add_executable(coin_game_status_example status.c)
set_target_properties(coin_game_status_example PROPERTIES OUTPUT_NAME status)
add_executable(play play.c)

include(../cmake/Cxx.cmake)
if(cxx_trouble)
  message(STATUS "coin_game: the C++ example is left out, since ${cxx_trouble}")
else()
  add_executable(vector vector.cpp)
endif()
