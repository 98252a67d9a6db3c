set(environment
  "SOURCE_DIR=${PROJECT_SOURCE_DIR}" "BUILD_DIR=$<TARGET_FILE_DIR:first>" "CONFIG=$<CONFIG>"
  "PROJECT_BUILD_DIR=${PROJECT_BINARY_DIR}" "CARGO_DIR=${COIN_GAME_CARGO_TARGET_DIR}"
  "RUST_TARGET=${rust_target}" "EXE=${CMAKE_EXECUTABLE_SUFFIX}" "CC=${CMAKE_C_COMPILER}"
  "NM=${CMAKE_NM}" "OBJDUMP=${CMAKE_OBJDUMP}" "STRIP=${CMAKE_STRIP}")

function(add_check name label)
  add_test(NAME ${name} COMMAND ${ARGN})
  set_tests_properties(${name} PROPERTIES LABELS ${label} ENVIRONMENT "${environment}")
  if(NOT COIN_GAME_FULL_TESTS)
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77)
  endif()
endfunction()

function(add_script name label script)
  add_check(${name} ${label} bash "${CMAKE_CURRENT_SOURCE_DIR}/${script}" ${ARGN})
endfunction()

# Runs coin-game through the command in ARGN if there is one.
function(add_program_test name label script)
  add_check(${name} ${label}
    python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/program/${script}" ${ARGN} $<TARGET_FILE:coin-game>)
endfunction()

function(add_c_test name source)
  add_executable(test_${name} ${source})
  target_include_directories(test_${name} PRIVATE ../include)
  target_link_libraries(test_${name} PRIVATE ${ARGN})
  set(c_tests ${c_tests} ${name} PARENT_SCOPE)
endfunction()

set(c_tests "")
add_c_test(interface interface/rows.c coin_game::coin_game)
add_c_test(batch interface/batch.c coin_game::coin_game)
add_c_test(game_batches interface/game_batches.c coin_game::coin_game)
add_c_test(positions interface/positions.c coin_game::coin_game)
set(counted_heap coin_game::static -Wl,--wrap=malloc,--wrap=realloc,--wrap=free)
if(platform_elf OR MINGW)
  add_c_test(allocation guest/allocation.c ${counted_heap})
endif()
# Only these processors have tables.
if(rust_target MATCHES "^(x86_64|aarch64)-" AND NOT platform_msvc)
  add_c_test(floats guest/floats.c coin_game::coin_game)
endif()
if(UNIX)
  find_package(Threads REQUIRED)
  add_c_test(bounds guest/bounds.c coin_game::coin_game)
  add_c_test(small_stack guest/small_stack.c coin_game::coin_game Threads::Threads)
endif()
if(platform_elf AND shared)
  add_c_test(loading guest/loading.c Threads::Threads ${CMAKE_DL_LIBS})
  set(loading_arguments $<TARGET_FILE:coin_game>)
endif()

# The C tests and the examples, run through the command in ARGN if there is one.
function(add_runs prefix label)
  foreach(test IN LISTS c_tests)
    add_check(${prefix}${test} ${label} ${ARGN} $<TARGET_FILE:test_${test}> ${${test}_arguments})
  endforeach()
  add_script(${prefix}examples_c ${label} examples/c.sh c ${ARGN})
  if(TARGET vector OR NOT CMAKE_CROSSCOMPILING)
    add_script(${prefix}examples_cxx ${label} examples/c.sh cxx ${ARGN})
  endif()
  if(TARGET coin-game)
    add_program_test(${prefix}program ${label} test_program.py ${ARGN})
  endif()
endfunction()

add_runs("" run ${CMAKE_CROSSCOMPILING_EMULATOR})
# So many runs would take too long under an emulator.
if(TARGET coin-game AND NOT CMAKE_CROSSCOMPILING)
  add_program_test(slips run test_slips.py)
  add_program_test(remedies run test_remedies.py)
endif()

# The rest is about the shared library, and uses Linux's tools.
if(NOT shared OR NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  return()
endif()
add_script(library binary guest/library.sh)
if(COIN_GAME_FULL_TESTS)
  add_script(good_guest binary guest/good_guest.sh)
endif()
if(CMAKE_CROSSCOMPILING)
  return()
endif()

add_script(failure_report support support/failure.sh)
add_script(abi binary abi/check.sh)
add_script(memory_cap limits program/memory_cap.sh)
add_script(install install install/prefix.sh)
foreach(language python node java go ruby)
  add_script(ffi_${language} ffi examples/ffi.sh ${language})
endforeach()

if(COIN_GAME_FULL_TESTS)
  add_runs(valgrind_ valgrind valgrind -q --error-exitcode=99 --leak-check=full)
  if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    add_runs(oldest_x86_ cpu qemu-x86_64 -cpu qemu64)
    add_runs(avx2_ cpu qemu-x86_64 -cpu max)
    # AVX2 alone is not enough for the vector path.
    add_check(avx2_without_bmi2 cpu qemu-x86_64 -cpu max,-bmi2 $<TARGET_FILE:test_bounds>)
  endif()
  add_c_test(huge_row guest/huge_row.c ${counted_heap})
  add_check(huge_row limits test_huge_row)
  add_script(sanitizers sanitizers guest/sanitizers.sh)
  add_script(zsh run program/zsh.sh)
  add_script(wheel ffi python/wheel.sh)
  foreach(test embedding parents building flags rustflags settings options packages reproducible crate)
    add_script(${test} install install/${test}.sh)
  endforeach()
  foreach(test aarch64 clang windows msvc musl i686 macos wasm unbuilt targets)
    add_script(${test} platforms platforms/${test}.sh)
  endforeach()
  # Both run cpack on this build.
  set_tests_properties(packages i686 PROPERTIES RESOURCE_LOCK cpack)
  # The longest go first, so that no core is idle at the end.
  set_tests_properties(unbuilt valgrind_program PROPERTIES COST 1000)
endif()
