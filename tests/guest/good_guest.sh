#!/usr/bin/env bash
# The libraries are small, and nothing in them can panic, print or run by itself. That rests on the
# optimiser, so only the full suite checks it: another compiler or other flags must not stop a user.
# shellcheck source=tests/support/common.sh
source "$SOURCE_DIR/tests/support/common.sh"
shared=$BUILD_DIR/libcoin_game.so
static=$BUILD_DIR/libcoin_game.a

# The panic handler calls abort. A thread, a file or a signal would need a further import too, or a
# system call.
shared_imports=$(symbols -Du "$shared")
static_imports=$(symbols -u "$static")
for imports in "$shared_imports" "$static_imports"; do
    [[ $imports == *malloc* ]] || fail "no imports were found"
    unexpected=$(grep -vxE '__errno_location|malloc|free|mem(set|cpy|move)|_GLOBAL_OFFSET_TABLE_' <<<"$imports" || true)
    [[ -z $unexpected ]] || fail "the library imports $unexpected"
done
[[ $(dynamic NEEDED "$shared") =~ ^libc\.so(\.6)?$ ]] || fail "the library needs more than libc"
if [[ $RUST_TARGET == aarch64-* ]]; then
    expect_small "$STRIP" "$shared" 140000 # the file is padded to pages of 64 KB
else
    expect_small "$STRIP" "$shared"
fi

"$OBJDUMP" -d "$static" >code
grep -q coin_game_max code || fail "nothing was disassembled"
if grep -wE 'ud2|syscall|sysenter|brk|udf|svc' code; then fail "the library has a trap or a system call"; fi

# The archive keeps every section of the code that cargo compiled, and has no C start-up code.
"$OBJDUMP" -h "$static" >sections
if grep -E ' \.(init_array|ctors|tbss|tdata)' sections; then
    fail "the library has a constructor or thread-local state"
fi
