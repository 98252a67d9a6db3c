# shellcheck shell=bash
# shellcheck source=tests/support/common.sh
source "$SOURCE_DIR/tests/support/common.sh"

cp -R "$SOURCE_DIR/tests/install/consumer" "$SOURCE_DIR/c_examples/first.c" .

# consume BUILD_DIR [CMAKE_ARGUMENT...]: builds the consumer and runs it with each library.
consume() {
    cmake -S consumer -B "$1" -DFIRST="$work/first.c" "${@:2}"
    cmake --build "$1"
    expect_first "$1/shared"
    expect_first "$1/static"
    [[ $(ldd "$1/shared") == *libcoin_game.so.1* ]] || fail "the shared target links the wrong library"
    expect_no libcoin_game ldd "$1/static"
}

# expect_program PATH
expect_program() {
    expect_output 40 "$1" <<<$'1\n3 10 20 30'
}

# copy_source DIR: the checkout as it stands, without ignored files.
copy_source() {
    need git
    mkdir "$1"
    git -C "$SOURCE_DIR" ls-files -z --cached --others --exclude-standard |
        tar -C "$SOURCE_DIR" --null --ignore-failed-read -T - -c | tar -C "$1" -x --touch
}

# commit DIR: makes it a repository.
commit() {
    git -C "$1" init -q -b main
    git -C "$1" add .
    git -C "$1" -c user.name=test -c user.email=test@example.org commit -qm "Copy the source"
}
