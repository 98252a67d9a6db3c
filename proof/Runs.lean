import Fusing

/-! Runs of coins that fuse into one, and why each of their coins is optimal to take. -/

open List

/-- The alternating sum. -/
@[simp] def alt : List Int → Int
  | [] => 0
  | a :: R => a - alt R

theorem alt_append (A B : List Int) :
    alt (A ++ B) = if A.length % 2 = 0 then alt A + alt B else alt A - alt B := by
  induction A <;> grind [alt]

theorem alt_reverse (A : List Int) : alt A.reverse = if A.length % 2 = 0 then -alt A else alt A := by
  induction A <;> grind [alt, alt_append]

/-- The first list becomes the second by fusing peaks. -/
inductive Fuses : List Int → List Int → Prop
  | refl (R) : Fuses R R
  | peak (A) {x y z} (B) {R} : x ≤ y → z ≤ y → Fuses (A ++ (x - y + z) :: B) R →
      Fuses (A ++ x :: y :: z :: B) R

namespace Fuses
variable {R S T : List Int}

theorem trans (h : Fuses R S) (k : Fuses S T) : Fuses R T := by
  induction h with
  | refl => exact k
  | peak A B hx hz _ ih => exact peak A B hx hz (ih k)

theorem inside (h : Fuses R S) (P Q : List Int) : Fuses (P ++ (R ++ Q)) (P ++ (S ++ Q)) := by
  induction h with
  | refl => exact refl _
  | peak A B hx hz _ ih => simpa using peak (P ++ A) (B ++ Q) hx hz (by simpa using ih)

theorem before (h : Fuses R S) (Q : List Int) : Fuses (R ++ Q) (S ++ Q) := h.inside [] Q

theorem after (h : Fuses R S) (P : List Int) : Fuses (P ++ R) (P ++ S) := by
  simpa using h.inside P []

theorem reverse (h : Fuses R S) : Fuses R.reverse S.reverse := by
  induction h with
  | refl => exact refl _
  | @peak A x y z B _ hx hz _ ih =>
    simpa using peak B.reverse A.reverse hz hx (by simpa [show z - y + x = x - y + z by omega] using ih)

/-- Fusing keeps the margin, the alternating sum and the parity, and never raises the first coin. -/
theorem keeps (h : Fuses R S) : margin R = margin S ∧ alt R = alt S ∧
    R.length % 2 = S.length % 2 ∧ ∀ d, S.headD d ≤ R.headD d := by
  induction h with
  | refl => simp
  | @peak A x y z B _ hx hz _ ih =>
    refine ⟨(fusing A x y z B hx hz).trans ih.1, by grind [alt, alt_append], by grind, fun d => ?_⟩
    have := ih.2.2.2 d
    cases A <;> simp at * <;> omega

end Fuses

/-- Each suffix whose length has this parity has an alternating sum of at least `floor`. An end's
coins are listed latest first, so `Above 0 0` says that it absorbed every one of its pairs by right,
and `Above 1 floor` that its reach was never below `floor`. -/
@[simp] def Above (parity : Nat) (floor : Int) : List Int → Prop
  | [] => True
  | a :: R => Above parity floor R ∧ ((R.length + 1) % 2 = parity → floor ≤ a - alt R)

theorem Above.lower {p : Nat} {s t : Int} {R : List Int} (h : Above p s R) (le : t ≤ s) : Above p t R := by
  induction R <;> grind [Above]

theorem Above.snoc {c : Int} {R : List Int} (even : Above 0 0 R) (odd : Above 1 c R) :
    Above 0 0 (R ++ [c]) ∧ Above 1 c (R ++ [c]) := by
  induction R <;> grind [Above, alt, alt_append]

theorem Fuses.above {p : Nat} {t : Int} {R S : List Int} (h : Fuses R S) : Above p t R → Above p t S := by
  induction h with
  | refl => exact id
  | peak A B _ _ step ih =>
    refine fun h => ih ?_
    clear step ih
    induction A <;> grind [Above, alt, alt_append]

abbrev Falling (R : List Int) : Prop := R.Pairwise (· ≥ ·)

theorem push_falling : ∀ (a : Int) (D : List Int), Falling D → Above 0 0 (a :: D) →
    ∃ E, Fuses (a :: D) E ∧ Falling E
  | a, [], _, _ => ⟨_, .refl _, by simp⟩
  | a, [b], _, h => ⟨_, .refl _, by simp at *; omega⟩
  | a, b :: c :: D, falling, h => by
    by_cases hb : b ≤ a
    · exact ⟨_, .refl _, .cons (by grind [pairwise_cons]) falling⟩
    have step : Fuses (a :: b :: c :: D) _ := .peak [] D (by omega) (by simp_all) (.refl _)
    obtain ⟨E, fuses, falls⟩ := push_falling _ D (by simp_all) (step.above h)
    exact ⟨E, step.trans fuses, falls⟩

/-- 6. Coins that an end could absorb fuse into a row that never falls, going inwards. -/
theorem Above.falls : ∀ {R : List Int}, Above 0 0 R → ∃ D, Fuses R D ∧ Falling D
  | [], _ => ⟨_, .refl _, .nil⟩
  | a :: R, h => by
    obtain ⟨D, fuses, falling⟩ := h.1.falls
    obtain ⟨E, more, falls⟩ := push_falling a D falling ((fuses.after [a]).above h)
    exact ⟨E, (fuses.after [a]).trans more, falls⟩

theorem flat_fuses : ∀ D : List Int, Falling D → D.length % 2 = 1 → Above 1 (alt D) D → Fuses D [alt D]
  | [a], _, _, _ => by simpa using .refl _
  | [_, _], _, odd, _ => by simp at odd
  | a :: b :: c :: D, falling, odd, lowest => by
    obtain rfl : a = b := by simp at *; omega
    have := flat_fuses (c :: D) (by simp_all) (by grind) (by grind [Above, alt])
    exact .peak [] D (Int.le_refl _) (by simp_all) (by simpa [Int.sub_sub_self] using this)

/-- 7. If the reach ends at its lowest, they fuse into one coin. -/
theorem Above.fuses {R : List Int} (h : Above 0 0 R) (odd : R.length % 2 = 1)
    (lowest : Above 1 (alt R) R) : Fuses R [alt R] := by
  obtain ⟨D, fuses, falling⟩ := h.falls
  obtain ⟨-, sum, parity, -⟩ := fuses.keeps
  exact sum ▸ fuses.trans (flat_fuses D falling (by omega) (sum ▸ fuses.above lowest))

/-- If the right end could absorb the coins `R`, and the sums allow, it can absorb `H` as well. -/
theorem Above.pour {p : Nat} {t : Int} (empty : p = 0 → t ≤ 0) : ∀ {H R : List Int}, Above p t H → Above 0 0 R →
    (H.length + R.length) % 2 = p →
    0 ≤ t + (if R.length % 2 = 0 then alt R - alt H else alt H - alt R) → Above 0 0 (H.reverse ++ R)
  | [], _, _, h, _, _ => h
  | a :: H, R, held, _, _, _ => by
    have : H.length % 2 = p → t ≤ alt H := by cases H <;> grind [Above, alt]
    simpa using pour empty (R := a :: R) held.1 (by grind [Above, alt]) (by grind) (by grind [alt])

/-- Put `n` coins in front of `R`, each no smaller than `c` or the one before. Each is optimal. -/
def SafeFor : (n : Nat) → (c : Int) → (R : List Int) → Prop
  | 0, _, _ => True
  | n + 1, c, R => ∀ x, c ≤ x → margin (x :: R) = x - margin R ∧ SafeFor n x (x :: R)

def Safe (c : Int) (R : List Int) : Prop := ∀ n, SafeFor n c R

theorem Safe.push {c x : Int} {R : List Int} (h : Safe c R) (le : c ≤ x) :
    margin (x :: R) = x - margin R ∧ Safe x (x :: R) :=
  ⟨(h 1 x le).1, fun n => (h (n + 1) x le).2⟩

theorem Safe.intro {c : Int} {R : List Int}
    (h : ∀ x, c ≤ x → margin (x :: R) = x - margin R ∧ Safe x (x :: R)) : Safe c R
  | 0 => trivial
  | n + 1 => fun x le => ⟨(h x le).1, (h x le).2 n⟩

theorem Safe.of_ends {c : Int} {R : List Int} (front : R.headD c ≤ c) (back : R.getLastD c ≤ c) :
    Safe c R := by
  intro n
  induction n generalizing c R with
  | zero => trivial
  | succ n ih =>
    intro x le
    have back : R.getLastD x ≤ x := by cases R <;> grind
    exact ⟨take_end R (by cases R <;> grind) back, ih (by simp) (by rwa [getLastD_cons])⟩

theorem Safe.unfuse {c d : Int} {R S : List Int} (h : Safe c S) (fuses : Fuses R S) (le : c ≤ d) :
    Safe d R := by
  intro n
  induction n generalizing c d R S with
  | zero => trivial
  | succ n ih =>
    intro x dx
    obtain ⟨optimal, safe⟩ := h.push (Int.le_trans le dx)
    have more : Fuses (x :: R) (x :: S) := fuses.after [x]
    exact ⟨by rw [more.keeps.1, fuses.keeps.1, optimal], ih safe more (Int.le_refl _)⟩

/-- 8. If the fused coin is safe to take, so is each coin of its peak. -/
theorem Safe.peak {x y z : Int} {R : List Int} (hx : x ≤ y) (hz : z ≤ y) (h : Safe (x - y + z) R) :
    Safe x (y :: z :: R) ∧ Safe y (z :: R) ∧ Safe z R := by
  obtain ⟨takeZ, onZ⟩ := h.push (x := z) (by omega)
  obtain ⟨takeY, onY⟩ := onZ.push hz
  refine ⟨.intro fun v le => ?_, onZ.unfuse (.refl _) hz, h.unfuse (.refl _) (by omega)⟩
  by_cases hv : y ≤ v
  · exact onY.push hv
  have fuses : Fuses (v :: y :: z :: R) ((v - y + z) :: R) := .peak [] R (by omega) hz (.refl _)
  obtain ⟨takeW, onW⟩ := h.push (x := v - y + z) (by omega)
  exact ⟨by rw [fuses.keeps.1]; omega, onW.unfuse fuses (by omega)⟩

/-- The coins of the first list can be taken from the left one by one, in front of the second. -/
@[simp] def Run : List Int → List Int → Prop
  | [], _ => True
  | c :: F, R => Safe c (F ++ R) ∧ Run F R

theorem Fuses.run {F G R : List Int} (h : Fuses F G) : Run G R → Run F R := by
  induction h with
  | refl => exact id
  | peak A B hx hz step ih =>
    intro run
    have run := ih run
    clear step ih
    induction A with
    | nil => simpa [run.2] using run.1.peak hx hz
    | cons a A ih =>
      exact ⟨run.1.unfuse ((peak A B hx hz (refl _)).before R) (Int.le_refl _), ih run.2⟩

theorem Safe.of_largest {c : Int} {R : List Int} (top : ∀ x ∈ R, x ≤ c) : Safe c R :=
  .of_ends (by cases R <;> simp_all) (by obtain rfl | ⟨B, b, rfl⟩ := nil_or_snoc R <;> simp_all)

/-- 9. If the right end could absorb the whole row, all of it can be taken from the left. -/
theorem Above.run {R : List Int} (h : Above 0 0 R) : Run R [] := by
  obtain ⟨D, fuses, falling⟩ := h.falls
  apply fuses.run
  clear fuses
  induction falling with
  | nil => trivial
  | cons top _ ih => exact ⟨.of_largest (by simpa using top), ih⟩
