# A project that embeds coin_game from FROM. It includes the files BEFORE and AFTER around that, and
# its one program, from FIRST, links LIBRARY. Only what that needs is built, so linking the archive
# never builds the shared library. embedding.sh has parents that build both.
cmake_minimum_required(VERSION 3.21)
project(parent C CXX)

include("${BEFORE}")
add_subdirectory("${FROM}" coin_game EXCLUDE_FROM_ALL)
add_executable(first "${FIRST}")
target_link_libraries(first PRIVATE ${LIBRARY})
include("${AFTER}")
