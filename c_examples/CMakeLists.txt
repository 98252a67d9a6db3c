link_libraries(coin_game::coin_game)
add_executable(first first.c)
add_executable(play play.c)

if(CMAKE_CXX_COMPILER_LOADED)
  add_executable(vector vector.cpp)
endif()

if(MSVC)
  message(STATUS "coin_game: coin-game needs getopt_long, which MSVC lacks, so it is not built")
else()
  add_executable(coin-game
    coin-game/fail.c coin-game/main.c coin-game/report.c
    coin-game/rows.c coin-game/scan.c coin-game/wide.c)
endif()
