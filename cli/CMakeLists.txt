add_executable(coin-game
  comment.c doubts.c fail.c game.c main.c numbering.c options.c reader.c replay.c
  report.c scan.c wide.c word.c)
target_link_libraries(coin-game PRIVATE coin_game::coin_game)
