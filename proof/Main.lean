import Sweep

/-! Runs the proved sweep on a row per line. It prints both totals twice: with ends that always
absorb early, as for a `Tally`, and with ends that never do. -/

def main : IO Unit := do
  for text in ← (← IO.getStdin).lines do
    let row := (text.splitOn " ").map String.toInt!
    for early in [true, false] do
      let (first, second) := (sweep (fun _ _ _ _ => early) row).scores row.length
      IO.println s!"{first} {second}"
