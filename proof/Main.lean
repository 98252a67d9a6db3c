import Sweep

/-! Runs the proved sweep on a row per line. It prints both totals twice: with ends that always
absorb early, and with ends that never do. Then it prints the line of moves, at the pace of the Rust
code. -/

/-- Whose step it is, for each number of unread coins, in the Rust code. The ends in `busy`
absorb all that they can, one after the other. After that the larger offer is played, and its end is
busy again. -/
partial def steps (busy : List Side) (left right : End) (unread : List Int) : List (Nat × Side) :=
  if unread.length < 2 then [] else
  let side := busy.headD (if left.offer ≥ right.offer then .left else .right)
  let e := if side = .left then left else right
  let isFinal := e.isFinal (side.inward unread)
  if isFinal && !busy.isEmpty then steps busy.tail left right unread else
  let ((e, _), rest) := advance side e {} (side.inward unread)
  let (left, right) := if side = .left then (e, right) else (left, e)
  let busy := if isFinal then [side] else busy
  (unread.length, side) :: steps busy left right (side.inward rest)

def lineOf (row : List Int) : List Side :=
  let plan := steps [.left, .right] (.new row.head! 1) (.new row.getLast! 1) row.tail.dropLast
  (sweep (fun side _ unread _ => plan.contains (unread.length, side)) row).line

def main : IO Unit := do
  for text in ← (← IO.getStdin).lines do
    let row := (text.splitOn " ").map String.toInt!
    for early in [true, false] do
      let (first, second) := (sweep (fun _ _ _ _ => early) row).scores row.length
      IO.println s!"{first} {second}"
    IO.println (String.join ((lineOf row).map fun | .left => "L" | .right => "R"))
