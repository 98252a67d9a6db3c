# Settings for the examples and the tests.
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS ON)
set(CMAKE_CXX_STANDARD 11)
if(NOT MSVC)
  add_compile_options(-Wall -Wextra -Wpedantic -Wconversion $<$<BOOL:${COIN_GAME_FULL_TESTS}>:-Werror>)
endif()
# So that a program that is run in the build tree needs no DLL but ours.
if(MINGW)
  add_link_options($<$<LINK_LANGUAGE:CXX>:-static>)
endif()
# Windows finds a DLL beside the program.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
