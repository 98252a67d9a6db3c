#!/usr/bin/env bash
# Installs through DESTDIR, moves the prefix, and uses it in each way that a C project would.
# shellcheck source=tests/install/common.sh
source "$SOURCE_DIR/tests/install/common.sh"
need pkg-config rustc

DESTDIR=$work/staged cmake --install "$PROJECT_BUILD_DIR" --config "$CONFIG" --prefix /opt/coin_game
prefix="$work/moved prefix"
mv staged/opt/coin_game "$prefix"
archive=$(find "$prefix" -name libcoin_game.a)
libdir=${archive%/*}

expect_program "$prefix/bin/coin-game"
[[ $(ldd "$prefix/bin/coin-game") == *"$prefix"* ]] || fail "coin-game loads another copy of the library"
expect_output libcoin_game.so.1 readlink "$libdir/libcoin_game.so"

consume found -DCMAKE_PREFIX_PATH="$prefix" -DWANTED=1.0
expect_failure "requested version" cmake -S consumer -B too-new -DCMAKE_PREFIX_PATH="$prefix" -DWANTED=99

# find_package changes only variables that start with coin_game. These two files keep their names,
# so that they replace those of an older release.
test -f "$libdir/cmake/coin_game/coin_game-config.cmake"
test -f "$libdir/cmake/coin_game/coin_game-config-version.cmake"
mkdir watcher
cat >watcher/CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.21)
project(watcher C)
function(save_variables file)
  get_directory_property(names VARIABLES)
  list(FILTER names EXCLUDE REGEX "^(coin_game|ARG|file$)")
  list(REMOVE_DUPLICATES names)
  foreach(name IN LISTS names)
    file(APPEND "${CMAKE_BINARY_DIR}/${file}" "${name}=${${name}}\n")
  endforeach()
endfunction()
set(PACKAGE_VERSION 4.2.0)
set(_IMPORT_PREFIX mine)
save_variables(before)
find_package(coin_game 1.0 REQUIRED)
save_variables(after)
END
cmake -S watcher -B watched -DCMAKE_PREFIX_PATH="$prefix"
grep -x PACKAGE_VERSION=4.2.0 watched/after
diff watched/{before,after}

# pkg-config escapes spaces, and xargs undoes that.
export PKG_CONFIG_PATH=$libdir/pkgconfig
pkg-config --cflags --libs coin_game | xargs "$CC" first.c -o dynamic
expect_first env LD_LIBRARY_PATH="$libdir" ./dynamic
pkg-config --static --cflags --libs coin_game | xargs "$CC" -static first.c -o standalone
expect_first ./standalone

# Beside another Rust library that brings its own standard library, in either order.
cat >other.rs <<'END'
#[unsafe(no_mangle)]
extern "C" fn other(n: i64) -> usize {
    std::panic::catch_unwind(|| n.to_string().len()).unwrap_or(0)
}
END
cat >both.c <<'END'
#include <coin_game.h>
size_t other(int64_t);
int main(void) { return other(coin_game_max((const int64_t[]){10, 20, 30}, 3)) != 2; }
END
rustc -O --crate-type staticlib other.rs
"$CC" -I "$prefix/include" both.c "$archive" libother.a -lpthread -ldl -lm -o both
./both
"$CC" -I "$prefix/include" both.c libother.a "$archive" -lpthread -ldl -lm -o both
./both

# The library's manual has every name of the header, and each function leads to it.
manual=$prefix/share/man
grep -oP '(?i)coin_game_(?!h\b)\w+\(?' "$prefix/include/coin_game.h" >header-names
while read -r name; do
    grep -q "$name" "$manual/man3/coin_game.3" || fail "the manual lacks $name"
    [[ $name != *'(' || -f $manual/man3/${name%(}.3 ]] || fail "$name) has no page"
done <header-names
if grep -E '^ ?/?\*[*/ ]' "$manual/man3/coin_game.3"; then fail "the manual has comment marks"; fi
test -f "$manual/man1/coin-game.1"
sed -n '/^.SH NAME/,/^.SH SYNOPSIS/p' "$manual/man3/coin_game.3" >names
expect_output "$(declared)" env LC_ALL=C sort < <(grep -oP 'coin_game_\w+' names)
