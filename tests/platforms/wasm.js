// node wasm.js MODULE KNOWN_ROWS
"use strict";
const assert = require("node:assert/strict");
const fs = require("node:fs");

const [OK, OVERFLOW, TABLE] = [0, 2, 3];
const wasm = new WebAssembly.Instance(new WebAssembly.Module(fs.readFileSync(process.argv[2]))).exports;
// A page that the host adds is its own: the module's allocator never hands it out.
const scores = wasm.memory.grow(1) * 65536;
const row = scores + 16;
const view = (start, length) => new BigInt64Array(wasm.memory.buffer, start, length);

const lines = fs.readFileSync(process.argv[3], "utf8").split("\n").filter((line) => /^[^#]/.test(line));
assert(lines.length > 0);
for (const line of lines) {
  const [first, second, ...coins] = line.trim().split(/\s+/).map(BigInt);
  const fits = (total) => BigInt.asIntN(64, total) === total;
  view(row, coins.length).set(coins);
  assert.equal(wasm.coin_game_max(row, coins.length), fits(first) ? first : -(2n ** 63n));
  for (const solve of [wasm.coin_game_solve, (...a) => wasm.coin_game_solve_with(a[0], a[1], TABLE, a[2])]) {
    view(scores, 2).fill(77n);
    const actual = [solve(row, coins.length, scores), ...view(scores, 2)];
    assert.deepEqual(actual, fits(first) && fits(second) ? [OK, first, second] : [OVERFLOW, 77n, 77n]);
  }
}
