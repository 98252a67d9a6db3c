import Sweep

/-! The game, and all that is claimed about it. Check.lean has a theorem for each claim. -/

/-- The coin at one end of a row. -/
def Side.coin : Side → List Int → Int
  | .left, row => row.headD 0
  | .right, row => row.getLastD 0

/-- The row without that coin. -/
def Side.rest : Side → List Int → List Int
  | .left, row => row.tail
  | .right, row => row.dropLast

/-- The mover's total minus the opponent's, when both play perfectly. -/
def margin (row : List Int) : Int :=
  if _ : row.length = 0 then 0
  else max (Side.left.coin row - margin (Side.left.rest row))
           (Side.right.coin row - margin (Side.right.rest row))
termination_by row.length
decreasing_by all_goals simp [Side.rest]; omega

def OptimalMove (row : List Int) (side : Side) : Prop :=
  row ≠ [] ∧ margin row = side.coin row - margin (side.rest row)

/-- The line takes every coin, and each of its moves is optimal. -/
def OptimalLine : List Int → List Side → Prop
  | row, [] => row = []
  | row, side :: line => OptimalMove row side ∧ OptimalLine (side.rest row) line

/-- A row with no peak. -/
def Valley (row : List Int) : Prop :=
  ∀ before x y z after, row = before ++ x :: y :: z :: after → ¬(x ≤ y ∧ z ≤ y)

def FusingKeepsTheMargin : Prop :=
  ∀ before x y z after, x ≤ y → z ≤ y →
    margin (before ++ x :: y :: z :: after) = margin (before ++ (x - y + z) :: after)

def TheLargerEndOfAValleyIsOptimal : Prop :=
  ∀ row side, row ≠ [] → Valley row → (∀ other : Side, other.coin row ≤ side.coin row) →
    OptimalMove row side

def TheSweepGivesBothTotals : Prop :=
  ∀ early row, let (first, second) := (sweep early row).scores row.length
    first + second = row.sum ∧ first - second = margin row

def TheSweepsLineIsOptimal : Prop :=
  ∀ early row, OptimalLine row (sweep early row).line
