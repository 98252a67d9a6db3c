link_libraries(coin_game::coin_game)

# The peers get every advantage that this CPU offers. The library is the portable build.
add_executable(bench bench.c peers.c race.c shapes.c)
target_link_libraries(bench PRIVATE ${CMAKE_DL_LIBS})
target_compile_options(bench PRIVATE -O3 -march=native)

add_executable(reader reader.c)
add_dependencies(bench reader coin-game)
