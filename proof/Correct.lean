import Runs

/-! The sweep is right: each step keeps what the ends know true, and plays only optimal moves. -/

open List

def Side.other : Side → Side
  | .left => .right
  | .right => .left

theorem Side.other_inward (s : Side) (R : List Int) : s.other.inward R.reverse = s.inward R := by
  cases s <;> simp [other, inward]

/-- The line is optimal, and the margin is `m`. -/
def Solves (row : List Int) (line : List Side) (m : Int) : Prop := OptimalLine row line ∧ margin row = m

theorem Run.solves {F R : List Int} (run : Run F R) (s : Side) {line : List Side} {m : Int}
    (h : Solves (s.inward R) line m) :
    Solves (s.inward (F ++ R)) (replicate F.length s ++ line) (alt F + if F.length % 2 = 0 then m else -m) := by
  induction F with
  | nil => simpa using h
  | cons c F ih =>
    have optimal := (run.1.push (Int.le_refl c)).1
    have ih := ih run.2
    rw [cons_append]
    generalize F ++ R = B at *
    cases s <;> simp [Solves, replicate_succ, OptimalLine, OptimalMove, Side.inward, Side.coin,
      Side.rest, margin_snoc] at * <;> grind

theorem Above.solves {R S : List Int} (h : Above 0 0 S) (fuses : Fuses R S) (s : Side) :
    Solves (s.inward R) (replicate R.length s) (alt S) := by
  have := (fuses.run h.run).solves s (line := []) (m := 0) (by cases s <;> simp [Solves, OptimalLine, Side.inward])
  simpa [fuses.keeps.2.1] using this

/-- 10. What an end knows of its coins, latest first: `F` are those of the offer, `T` those after. -/
structure Holds (e : End) (T F : List Int) : Prop where
  fused : Fuses F [e.offer]
  offerCoins : e.offerCoins = F.length
  heldCoins : e.heldCoins = T.length + F.length
  even : T.length % 2 = 0
  slack : alt T = e.slack
  absorbed : Above 0 0 T
  lowest : Above 1 e.offer T

theorem Holds.new {worth : Int} {F : List Int} (fused : Fuses F [worth]) : Holds (.new worth F.length) [] F :=
  ⟨fused, rfl, by simp [End.new], rfl, rfl, trivial, trivial⟩

section
variable {e o : End} {T F U G : List Int}

theorem Holds.odd (h : Holds e T F) : F.length % 2 = 1 := h.fused.keeps.2.2.1

theorem Holds.reach (h : Holds e T F) : alt (T ++ [e.offer]) = e.reach := by
  simp [alt_append, h.even, h.slack, End.reach, Int.add_comm]

theorem Holds.absorb (h : Holds e T F) {near : Int} (far : Int) (r : Record) (allowed : e.reach ≤ near) :
    ∃ T' F', Holds (e.absorb near far r).1 T' F' ∧ T' ++ F' = far :: near :: (T ++ F) := by
  have ⟨fused, _, _, _, _, absorbed, lowest⟩ := h
  have reach := h.reach
  by_cases lower : e.reach + (far - near) < e.offer
  · have ⟨absorbed, lowest⟩ := absorbed.snoc lowest
    have lowest := lowest.lower (Int.le_of_lt lower)
    have one := Above.fuses (R := far :: near :: (T ++ [e.offer]))
      (by grind [Above, alt]) (by grind) (by grind [Above, alt])
    have := Holds.new ((fused.after (far :: near :: T)).trans one)
    exact ⟨[], far :: near :: (T ++ F), by grind [End.absorb, End.settle, End.new, alt], rfl⟩
  · refine ⟨far :: near :: T, F, ?_, rfl⟩
    constructor <;> grind [End.absorb, End.settle, End.reach, Above, alt]

theorem Holds.next (h : Holds e T F) {near : Int} (final : near < e.reach) :
    Fuses (near :: T) [near - e.slack] := by
  have ⟨_, _, _, _, slack, _, lowest⟩ := h
  have := lowest.lower (t := near - e.slack) (by grind [End.reach])
  exact slack ▸ Above.fuses (R := near :: T) (by grind [Above]) (by grind) (by grind [Above, alt])

/-- The row that is left, as the end that holds `H` reads it. -/
def rest (H unread other : List Int) : List Int := H.reverse ++ (unread ++ other)

theorem rest_mirror (s : Side) (H unread K : List Int) :
    s.other.inward (rest K unread.reverse H) = s.inward (rest H unread K) := by
  rw [← s.other_inward]; simp [rest]

/-- From the record `r`, the rest of the sweep plays `row` optimally and hands out `owed`. -/
def Completes (row : List Int) (owed : Int) (r out : Record) : Prop :=
  ∃ line m, Solves row line m ∧ out.line = r.line ++ line ∧
    out.mover + out.opponent + 2 * out.shared = r.mover + r.opponent + 2 * r.shared + owed ∧
    (if line.length % 2 = 0 then out.mover - out.opponent else out.opponent - out.mover)
      = r.mover - r.opponent + m

def End.owed (e : End) : Int := e.offer - e.slack

/-- Playing an offer, in front of a row that is safe. -/
theorem Holds.play (h : Holds e T F) {R : List Int} (safe : Safe e.offer R) (s : Side) {line : List Side}
    {m : Int} (solves : Solves (s.inward R) line m) :
    Solves (s.inward (F.reverse ++ R)) (replicate e.offerCoins s ++ line) (e.offer - m) := by
  have := (h.fused.reverse.run (R := R) ⟨safe, trivial⟩).solves s solves
  simpa [h.fused.reverse.keeps.2.1, h.odd, h.offerCoins, Int.sub_eq_add_neg] using this

/-- 11. An end may absorb at any time, and may play a final offer that is the larger. -/
theorem advance_sound (h : Holds e T F) (k : Holds o U G) (s : Side) (r : Record) (unread : List Int)
    (len : 2 ≤ unread.length) (may : e.isFinal unread → o.offer ≤ e.offer)
    {e' r' unread'} (step : advance s e r unread = ((e', r'), unread')) :
    ∃ T' F', Holds e' T' F' ∧ unread'.length < unread.length ∧ ∀ out,
      Completes (s.inward (rest (T' ++ F') unread' (U ++ G))) (e'.owed + unread'.sum + o.owed) r' out →
      Completes (s.inward (rest (T ++ F) unread (U ++ G))) (e.owed + unread.sum + o.owed) r out := by
  match unread, len with
  | near :: far :: unread, _ =>
  by_cases final : near < e.reach <;> simp only [advance, final, if_true, if_false] at step <;> cases step
  · have next := h.next final
    have larger := may (by simpa [End.isFinal])
    have safe : Safe e.offer (rest (near :: T) (far :: unread) (U ++ G)) := by
      refine .unfuse (c := e.offer) ?_ ((next.reverse.before _).trans
        (((k.fused.after U).after (far :: unread)).after _)) (Int.le_refl _)
      exact .of_ends (by grind [End.reach]) (by simpa [getLast?_cons, ← append_assoc])
    refine ⟨[], near :: T, ?_, by simp, fun out ⟨line, m, solves, _⟩ => ?_⟩
    · simpa [End.play, h.heldCoins, h.offerCoins] using Holds.new next
    · have := h.odd
      have := h.offerCoins
      exact ⟨_, _, by simpa [rest] using h.play safe s solves,
        by grind [End.play, End.new, End.owed, Record.take]⟩
  · obtain ⟨T', F', holds, held⟩ := h.absorb far r (Int.not_lt.mp final)
    refine ⟨T', F', holds, by simp; omega, fun out ⟨line, m, solves, _⟩ => ?_⟩
    exact ⟨line, m, by simpa [rest, held] using solves,
      by grind [End.absorb, End.settle, End.reach, End.owed, Record.share]⟩

/-- 12. The ends touch: all is taken from the side of the larger reach. -/
theorem touching (h : Holds e T F) (k : Holds o U G) (s : Side) (larger : o.reach ≤ e.reach) :
    Solves (s.inward (rest (T ++ F) [] (U ++ G))) (replicate (e.heldCoins + o.heldCoins) s)
      (e.reach - o.reach) := by
  have ⟨_, _, _, _⟩ := And.intro h.even <| And.intro k.even <| And.intro h.reach k.reach
  have all := (h.absorbed.snoc h.lowest).1.pour (by simp) (k.absorbed.snoc k.lowest).1 (by grind) (by grind)
  have := all.solves (((h.fused.after T).reverse.before _).trans ((k.fused.after U).after _)) s
  rw [alt_append, alt_reverse] at this
  grind [rest, h.heldCoins, k.heldCoins]

/-- One coin is between the ends, and the other end's offer is the smallest of the three left. -/
theorem one_sided (h : Holds e T F) (k : Holds o U G) (s : Side) (middle : Int)
    (high : o.offer ≤ middle - (e.slack + o.slack)) :
    Solves (s.inward (rest (T ++ F) [middle] (U ++ G))) (replicate (e.heldCoins + o.heldCoins + 1) s)
      (e.reach - middle + o.reach) := by
  have ⟨_, _, _, _⟩ := And.intro h.even <| And.intro k.even <| And.intro h.reach k.reach
  have : 0 ≤ e.slack := by have := h.absorbed; have := h.slack; cases T <;> grind [Above, alt]
  have := (k.absorbed.snoc k.lowest).1
  have all := (h.absorbed.snoc h.lowest).2.pour (R := middle :: (U ++ [o.offer])) (by simp)
    (by grind [Above, End.reach]) (by grind) (by grind [alt, End.reach])
  have := all.solves (((h.fused.after T).reverse.before _).trans ((k.fused.after (middle :: U)).after _)) s
  rw [alt_append, alt_reverse] at this
  grind [rest, alt, h.heldCoins, k.heldCoins]

/-- Or the middle is the smallest: the larger offer is played, and then all from the other side. -/
theorem two_sided (h : Holds e T F) (k : Holds o U G) (s : Side) (middle : Int)
    (low : middle - (e.slack + o.slack) ≤ o.offer) (larger : o.offer ≤ e.offer) :
    Solves (s.inward (rest (T ++ F) [middle] (U ++ G)))
      (replicate e.offerCoins s ++ replicate (e.heldCoins + o.heldCoins - e.offerCoins + 1) s.other)
      (e.offer - (o.reach - (middle - e.slack))) := by
  have ⟨_, _, _, _, _⟩ := And.intro h.even <| And.intro k.even <| And.intro h.slack <| And.intro h.absorbed k.reach
  have all := (k.absorbed.snoc k.lowest).1.pour (R := middle :: T) (by simp)
    (by grind [Above]) (by grind) (by grind [alt, End.reach])
  have fuses := (k.fused.after U).reverse.before (middle :: T)
  obtain ⟨D, more, falling⟩ := all.falls
  have safe : Safe e.offer D.reverse := .of_largest <| by
    have := more.keeps.2.2.2 0
    cases falling <;> simp at * <;> grind
  have solves := all.solves fuses s.other
  rw [← reverse_reverse ((U ++ G).reverse ++ middle :: T), s.other_inward, alt_append, alt_reverse] at solves
  have := h.play (safe.unfuse (fuses.trans more).reverse (Int.le_refl _)) s solves
  grind [rest, alt, h.heldCoins, k.heldCoins, h.offerCoins]

/-- With the case known, `finish` is only sums and runs of moves. -/
local macro "finish_arithmetic" : tactic => `(tactic| (
  simp only [finish]
  split <;> try omega
  simp only [Record.take, Record.share, End.owed, Side.other, append_assoc, replicate_append_replicate]
  grind [End.reach, replicate_append_replicate]))

theorem finish_sound (h : Holds e T F) (k : Holds o U G) (r : Record) (unread : List Int)
    (len : unread.length < 2) :
    Completes (rest (T ++ F) unread (U ++ G)) (e.owed + unread.sum + o.owed) r (finish e o r unread) := by
  have ⟨_, _, _, _⟩ := And.intro h.odd <| And.intro k.odd <| And.intro h.even k.even
  have ⟨_, _, _, _⟩ := And.intro h.offerCoins <| And.intro k.offerCoins <| And.intro h.heldCoins k.heldCoins
  have mirror := rest_mirror .left (T ++ F) unread (U ++ G)
  match unread, len with
  | [], _ =>
    by_cases o.reach ≤ e.reach
    · exact ⟨_, _, touching h k .left ‹_›, by finish_arithmetic⟩
    · exact ⟨_, _, mirror ▸ touching k h .right (by omega), by finish_arithmetic⟩
  | [middle], _ =>
    by_cases o.offer ≤ middle - (e.slack + o.slack)
    · exact ⟨_, _, one_sided h k .left middle ‹_›, by finish_arithmetic⟩
    by_cases o.offer ≤ e.offer
    · exact ⟨_, _, two_sided h k .left middle (by omega) ‹_›, by finish_arithmetic⟩
    by_cases e.offer ≤ middle - (o.slack + e.slack)
    · exact ⟨_, _, mirror ▸ one_sided k h .right middle ‹_›, by finish_arithmetic⟩
    · exact ⟨_, _, mirror ▸ two_sided k h .right middle (by omega) (by omega), by finish_arithmetic⟩

end

theorem meet_sound (early : Pace) (fuel : Nat) : ∀ {e o T F U G} (r : Record) (unread : List Int),
    Holds e T F → Holds o U G → unread.length ≤ fuel →
    Completes (rest (T ++ F) unread (U ++ G)) (e.owed + unread.sum + o.owed) r (meet early fuel e o r unread) := by
  induction fuel with
  | zero => exact fun r unread h k _ => finish_sound h k r unread (by omega)
  | succ fuel ih =>
    intro e o T F U G r unread h k _
    simp only [meet]
    split
    · exact finish_sound h k r unread ‹_›
    split
    · rcases step : advance .left e r unread with ⟨⟨e', r'⟩, unread'⟩
      obtain ⟨T', F', holds, _, back⟩ := advance_sound h k .left r unread (by omega) (by grind [Side.inward]) step
      exact back _ (ih _ _ holds k (by omega))
    · rcases step : advance .right o r unread.reverse with ⟨⟨o', r'⟩, unread'⟩
      obtain ⟨U', G', holds, _, back⟩ :=
        advance_sound k h .right r unread.reverse (by grind) (by grind [Side.inward]) step
      have := ih r' unread'.reverse h holds (by grind)
      simp only [Side.inward, rest, reverse_append, reverse_reverse, append_assoc, sum_reverse] at this back ⊢
      have := back (meet early fuel e o' r' unread'.reverse)
      grind

theorem sweep_sound (early : Pace) : ∀ row : List Int, Completes row row.sum {} (sweep early row)
  | [] => ⟨[], 0, by simp [Solves, OptimalLine, sweep]⟩
  | a :: R => by
    obtain rfl | ⟨B, b, rfl⟩ := nil_or_snoc R
    · exact ⟨[.left], a, by simp [Solves, OptimalLine, OptimalMove, Side.coin, Side.rest, sweep, Record.take]⟩
    · have := meet_sound early (B.length + 1) {} B (.new (.refl [a])) (.new (.refl [b])) (by omega)
      rw [sweep]
      · simpa [rest, End.owed, End.new, Int.add_assoc] using this
      · simp

theorem OptimalLine.length : ∀ {row : List Int} {line : List Side}, OptimalLine row line → line.length = row.length
  | _, [], h => by simp_all [OptimalLine]
  | row, side :: _, ⟨⟨nonempty, _⟩, h⟩ => by
    have := h.length
    have := length_pos_iff.mpr nonempty
    cases side <;> simp [Side.rest] at * <;> omega

theorem totals : TheSweepGivesBothTotals := by
  intro early row
  obtain ⟨line, m, ⟨optimal, _⟩, _⟩ := sweep_sound early row
  have := optimal.length
  grind [Record.scores]

theorem lines : TheSweepsLineIsOptimal := by
  intro early row
  obtain ⟨line, m, ⟨optimal, _⟩, same, _⟩ := sweep_sound early row
  simpa [same] using optimal
