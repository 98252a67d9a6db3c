link_libraries(coin_game::coin_game)
add_executable(first first.c)
add_executable(play play.c)

if(CMAKE_CXX_COMPILER_LOADED)
  add_executable(vector vector.cpp)
endif()
