import Correct

/-! Each claim has a theorem, which rests on Lean's own axioms alone. -/

example : FusingKeepsTheMargin := fusing
example : TheLargerEndOfAValleyIsOptimal := valleys
example : TheSweepGivesBothTotals := totals
example : TheSweepsLineIsOptimal := lines

#print axioms fusing
#print axioms valleys
#print axioms totals
#print axioms lines
