#!/usr/bin/env bash
# A shell test that fails names its line.
# shellcheck source=tests/support/common.sh
source "$SOURCE_DIR/tests/support/common.sh"

for check in 'test -f missing' '[[ a == b ]]' 'expect_output a echo b' 'expect_no a echo a' 'expect_no a false' \
    'inner() { false; }; inner'; do
    printf 'source "%s"\ntrue\n%s\n' "$SOURCE_DIR/tests/support/common.sh" "$check" >failing.sh
    expect_failure "FAILED: .*failing.sh:3" bash failing.sh
done
