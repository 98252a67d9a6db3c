# Enables C++ if there is a compiler, and sets `cxx_trouble` unless it can link our library.
# Only the C++ example's folder includes this. Enabling a language replaces the pointer size and the
# library folder that CMake knows, and the packages need those of the C compiler.
include(CheckLanguage)
if(NOT DEFINED CMAKE_CXX_COMPILER)
  check_language(CXX)
  if(CMAKE_CXX_COMPILER)
    # The check keeps only the first word of `ccache c++`, so have CMake look again.
    unset(CMAKE_CXX_COMPILER)
    unset(CMAKE_CXX_COMPILER CACHE)
    enable_language(CXX)
  endif()
elseif(CMAKE_CXX_COMPILER)
  enable_language(CXX)
endif()

set(cxx_trouble "there is no C++ compiler")
if(CMAKE_CXX_COMPILER_LOADED)
  # Beside a cross compiler for C alone, CMake finds this machine's own for C++.
  coin_game_compiler_facts(facts _ CXX cpp)
  coin_game_find_conflict(conflict "${rustc}" ${rust_target} "${facts}")
  set(cxx_trouble "")
  if(conflict OR NOT facts)
    set(cxx_trouble "${CMAKE_CXX_COMPILER} does not build for ${rust_target}")
  endif()
endif()
