# shellcheck shell=bash
# shellcheck source=tests/support/common.sh
source "$SOURCE_DIR/tests/support/common.sh"

# use_rust FOLDER: the cargo and rustc there have the target. Empty if those on PATH have it.
use_rust() {
    PATH=${1:+$1:}$PATH
    export CARGO_TARGET_DIR
    CARGO_TARGET_DIR=$CARGO_DIR-$(basename "$0" .sh)
}

# Where rustup would install a target, compile Rust's own libraries from the rust-src component.
compile_rust_libraries() {
    export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=$1
}

# build DIR CMAKE_ARGUMENT...
build() {
    cmake -S "$SOURCE_DIR" -B "$1" -DCOIN_GAME_FULL_TESTS=ON \
        -DCOIN_GAME_CARGO_TARGET_DIR="$CARGO_TARGET_DIR" "${@:2}"
    cmake --build "$1" --parallel
}

# build_and_test DIR CMAKE_ARGUMENT...
build_and_test() {
    build "$@"
    ctest --test-dir "$1" --no-tests=error --output-on-failure -L '^(run|binary)$'
}

cargo_here() { cargo "$1" --manifest-path "$SOURCE_DIR/Cargo.toml" --locked "${@:2}"; }
