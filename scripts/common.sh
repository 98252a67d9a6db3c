# shellcheck shell=bash
# What the scripts share: the project's folders, a CMake that is recent enough, and the build.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$root/build-scripts
PATH=$root/.tools/cmake/cmake/data/bin:$PATH

ensure_cmake() {
    if ! cmake --version 2>/dev/null | grep -E 'version (3\.(2[1-9]|[3-9][0-9])|[4-9])' >/dev/null; then
        echo "CMake 3.21 or newer is missing; fetching Kitware's wheel into .tools/cmake" >&2
        python3 -m pip install --quiet --disable-pip-version-check --only-binary :all: --upgrade \
            --target "$root/.tools/cmake" 'cmake>=3.21' >&2 </dev/null
        hash -r
    fi
}

# build_quietly TARGET: prints nothing on standard output, and leaves standard input unread.
build_quietly() {
    ensure_cmake
    [[ -f $build/coin-game ]] || echo "Building coin_game; this takes a minute the first time" >&2
    local log
    log=$(cmake -S "$root" -B "$build" </dev/null 2>&1 &&
        cmake --build "$build" --parallel --target "$1" </dev/null 2>&1) || {
        echo "$log" >&2
        exit 1
    }
}
