// coin_game from Node.js, with koffi. Run: npm install && node example.js
"use strict";
const koffi = require("koffi");

const names = { darwin: "libcoin_game.1.dylib", win32: "coin_game.dll" };
const lib = koffi.load(names[process.platform] ?? "libcoin_game.so.1");
// coin_game_scores is two int64_t. In a BigInt64Array they are BigInts whatever their size.
const cSolve = lib.func("int32_t coin_game_solve(const int64_t *, size_t, _Out_ int64_t *)");
const cMoves = lib.func("int32_t coin_game_moves(const int64_t *, size_t, _Out_ uint8_t *)");
const statusMessage = lib.func("const char *coin_game_status_message(int32_t)");

function check(status) {
  if (status !== 0) throw Object.assign(new Error(statusMessage(status)), { status });
}

// BigInt64Array refuses Numbers, which may already be rounded, but it would wrap a huge BigInt.
function toRow(coins) {
  if (coins instanceof BigInt64Array) return coins;
  // `from` would take a lone value, or any object, for an empty row.
  if (!Array.isArray(coins)) throw new TypeError("coins must be an array or a BigInt64Array");
  return BigInt64Array.from(coins, (coin) => {
    if (BigInt.asIntN(64, coin) !== coin) throw new RangeError(`${coin} is not a 64-bit BigInt`);
    return coin;
  });
}

function solve(coins) {
  const row = toRow(coins);
  const scores = new BigInt64Array(2);
  check(cSolve(row, row.length, scores));
  return { first: scores[0], second: scores[1] };
}

function moves(coins) {
  const row = toRow(coins);
  const sides = new Uint8Array(row.length);
  check(cMoves(row, row.length, sides));
  return Array.from(sides, (side) => "LR"[side]).join("");
}

module.exports = { solve, moves };

const { first, second } = solve([8n, 1n, 2n, 7n]);
console.log(`scores: ${first} ${second}`);
console.log(`moves: ${moves([8n, 1n, 2n, 7n])}`);
console.log(`exact: ${solve([9007199254740993n, 1n]).first}`);
try {
  solve(Array(3).fill(2n ** 63n - 1n));
} catch (error) {
  console.log(`error: ${error.message}`);
}
