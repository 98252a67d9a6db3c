#!/usr/bin/env bash
# ffi.sh LANGUAGE: runs that example, or the Python package, against the built library.
# shellcheck source=tests/support/common.sh
source "$SOURCE_DIR/tests/support/common.sh"
examples=$SOURCE_DIR/ffi_examples
export LD_LIBRARY_PATH=$BUILD_DIR

case $1 in
python)
    python3 -c 'import numpy' || skip "python3 with NumPy is not installed"
    cp -R "$SOURCE_DIR/python/coin_game" .
    cp "$BUILD_DIR/libcoin_game.so" coin_game
    PYTHONPATH=. python3 -B "$SOURCE_DIR/tests/python/test_package.py"
    ;;
node)
    need node npm
    mkdir -p "$BUILD_DIR/node"
    cp "$examples"/{example.js,package.json} "$BUILD_DIR/node"
    cd "$BUILD_DIR/node"
    npm ls koffi >/dev/null 2>&1 || npm install --no-audit --no-fund || skip "npm could not install koffi"
    expect_output "$tour" node example.js
    for bad in 5n {} '""' '[1]' '[2n ** 63n]'; do
        expect_failure "(Type|Range)Error" node -e "require('./example.js').solve($bad)"
    done
    ;;
java)
    need java javac
    jar=${JNA_JAR:-/usr/share/java/jna.jar}
    [[ -f $jar ]] || skip "JNA is not at $jar; install it, or set JNA_JAR"
    expect_output "$tour" java -cp "$jar" "$examples/Example.java"
    ;;
go)
    need go
    export CPATH=$SOURCE_DIR/include LIBRARY_PATH=$BUILD_DIR GOCACHE=$BUILD_DIR/go-cache
    expect_output "$tour" go run "$examples/example.go"
    ;;
ruby)
    ruby -e 'require "fiddle"' || skip "ruby with Fiddle is not installed"
    expect_output "$tour" ruby "$examples/example.rb"
    ;;
*) fail "no example for $1" ;;
esac
