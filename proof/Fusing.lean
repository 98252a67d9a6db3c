import Claims

/-! Fusing keeps the margin. The numbers are those of docs/proof.md. -/

open List

@[simp] theorem margin_nil : margin [] = 0 := by rw [margin]; rfl

@[simp] theorem margin_one (a : Int) : margin [a] = a := by
  rw [margin]; simp [Side.coin, Side.rest]

theorem margin_ends (a : Int) (B : List Int) (b : Int) :
    margin (a :: (B ++ [b])) = max (a - margin (B ++ [b])) (b - margin (a :: B)) := by
  rw [margin]; simp [Side.coin, Side.rest, getLast?_cons, dropLast_cons_of_ne_nil]

theorem nil_or_snoc (R : List Int) : R = [] ∨ ∃ B b, R = B ++ [b] := by
  simpa using R.eq_nil_or_concat

theorem take_left (a : Int) (R : List Int) : a - margin R ≤ margin (a :: R) := by
  obtain rfl | ⟨B, b, rfl⟩ := nil_or_snoc R
  · simp
  · rw [margin_ends]; omega

@[simp] theorem margin_reverse : ∀ R : List Int, margin R.reverse = margin R
  | [] => rfl
  | a :: R => by
    obtain rfl | ⟨B, b, h⟩ := nil_or_snoc R
    · rfl
    · have := margin_reverse (B ++ [b])
      have := margin_reverse (a :: B)
      have := margin_ends b B.reverse a
      simp_all [margin_ends, Int.max_comm]
termination_by R => R.length
decreasing_by all_goals simp [h]

theorem margin_snoc (R : List Int) (b : Int) : margin (R ++ [b]) = margin (b :: R.reverse) := by
  rw [← margin_reverse]; simp

/-- 1. Raising an end coin moves the margin by at most as much. -/
theorem raise {w z : Int} (hw : w ≤ z) (R : List Int) :
    margin (z :: R) - margin (w :: R) ≤ z - w ∧ margin (w :: R) - margin (z :: R) ≤ z - w := by
  obtain rfl | ⟨B, b, h⟩ := nil_or_snoc R
  · simp; omega
  · have := raise hw B
    rw [h, margin_ends, margin_ends]; omega
termination_by R.length
decreasing_by simp [h]

theorem two_margins {a b : Int} (hb : b ≤ a) : ∀ B : List Int, (∀ c ∈ B, c ≤ a) →
    margin (B ++ [b]) + margin B ≤ 2 * a - b
  | [], _ => by simp; omega
  | c :: B, h => by
    have := two_margins (h c (by simp)) B.reverse (by simp_all)
    have := take_left b B.reverse
    simp only [cons_append, margin_ends, margin_snoc, margin_reverse, reverse_reverse] at *
    omega
termination_by B => B.length

/-- 2. An end coin that is the largest of the row is optimal. -/
theorem take_largest {a : Int} (R : List Int) (top : ∀ c ∈ R, c ≤ a) :
    margin (a :: R) = a - margin R := by
  obtain rfl | ⟨B, b, rfl⟩ := nil_or_snoc R
  · simp
  · have := two_margins (top b (by simp)) B (by simp_all)
    have := take_left a B
    rw [margin_ends]; omega

theorem take_largest_right {b : Int} (R : List Int) (top : ∀ c ∈ R, c ≤ b) :
    margin (R ++ [b]) = b - margin R := by
  simp [margin_snoc, take_largest R.reverse (by simpa using top)]

theorem exists_largest : ∀ R : List Int, R ≠ [] → ∃ m ∈ R, ∀ c ∈ R, c ≤ m
  | [a], _ => by simp
  | a :: b :: R, _ => by
    obtain ⟨m, _, _⟩ := exists_largest (b :: R) (by simp)
    exact ⟨max a m, by grind, by grind⟩

def FusesUpTo (n : Nat) : Prop :=
  ∀ A x y z B, x ≤ y → z ≤ y → A.length + B.length + 3 ≤ n →
    margin (A ++ x :: y :: z :: B) = margin (A ++ (x - y + z) :: B)

/-- 3. Put a coin in front of a row, no smaller than its first. Either that coin is optimal, or the
right end was optimal without it. -/
theorem front_or_back {n : Nat} (fuse : FusesUpTo n) (y : Int) (C : List Int) (b : Int)
    (len : C.length + 2 ≤ n) (front : (C ++ [b]).headD y ≤ y) :
    margin (y :: (C ++ [b])) = y - margin (C ++ [b]) ∨ margin (C ++ [b]) = b - margin C := by
  obtain ⟨m, mem, top⟩ := exists_largest (C ++ [b]) (by simp)
  have inC (c : Int) (h : c ∈ C) := top c (by simp [h])
  by_cases my : m ≤ y
  · exact .inl (take_largest _ (by grind))
  by_cases mb : m ≤ b
  · exact .inr (take_largest_right _ (by grind))
  -- The largest coin is inside, so it is the top of a peak `u m v`.
  obtain ⟨A, B, h⟩ := append_of_mem (show m ∈ C by grind)
  obtain rfl | ⟨A, u, rfl⟩ := nil_or_snoc A
  · simp [h] at front; omega
  have hu : u ≤ m := top u (by simp [h])
  match B, h with
  | [], h =>
    have := front_or_back fuse y A (u - m + b) (by grind) (by cases A <;> grind)
    have := fuse A u m b [] hu (by omega) (by grind)
    have := fuse (y :: A) u m b [] hu (by omega) (by grind)
    have := take_largest_right (b := m) (A ++ [u]) fun c hc => inC c (h ▸ mem_append_left _ hc)
    have := take_left u A.reverse
    have := margin_snoc A u
    have := take_left b C.reverse
    have := margin_snoc C b
    simp only [h, margin_reverse, append_assoc, cons_append, nil_append] at *; omega
  | v :: B, h =>
    have hv : v ≤ m := top v (by simp [h])
    have := front_or_back fuse y (A ++ (u - m + v) :: B) b (by grind) (by cases A <;> grind)
    have := fuse A u m v B hu hv (by grind)
    have := fuse A u m v (B ++ [b]) hu hv (by grind)
    have := fuse (y :: A) u m v (B ++ [b]) hu hv (by grind)
    simp only [h, append_assoc, cons_append, nil_append] at *; omega
termination_by C.length
decreasing_by all_goals grind

theorem fuse_at_end {n : Nat} (fuse : FusesUpTo n) {x y z : Int} (hx : x ≤ y) (hz : z ≤ y)
    (R : List Int) (len : R.length + 2 ≤ n) :
    margin (x :: y :: z :: R) = margin ((x - y + z) :: R) := by
  obtain rfl | ⟨B, b, rfl⟩ := nil_or_snoc R
  · have := margin_ends x [y] z
    have := margin_ends x [] y
    have := margin_ends y [] z
    simp at *; omega
  · have := fuse [] x y z B hx hz (by grind)
    have := front_or_back fuse y (z :: B) b (by grind) hz
    have := raise (show x - y + z ≤ z by omega) B
    have := take_left y (z :: (B ++ [b]))
    have := margin_ends x (y :: z :: B) b
    simp only [cons_append, nil_append, margin_ends z, margin_ends (x - y + z)] at *; omega

theorem fusesUpTo : ∀ n, FusesUpTo n
  | 0, _, _, _, _, _, _, _, _ => by omega
  | n + 1, [], x, y, z, B, hx, hz, _ => fuse_at_end (fusesUpTo n) hx hz B (by grind)
  | n + 1, a :: A, x, y, z, R, hx, hz, _ => by
    obtain rfl | ⟨B, b, rfl⟩ := nil_or_snoc R
    · have := fuse_at_end (fusesUpTo n) hz hx (a :: A).reverse (by grind)
      rw [← margin_reverse, margin_snoc]
      simpa [show z - y + x = x - y + z by omega] using this
    · have := fusesUpTo n A x y z (B ++ [b]) hx hz (by grind)
      have := fusesUpTo n (a :: A) x y z B hx hz (by grind)
      have := margin_ends a (A ++ x :: y :: z :: B) b
      have := margin_ends a (A ++ (x - y + z) :: B) b
      simp only [append_assoc, cons_append] at *; omega

/-- 4. Fusing keeps the margin. -/
theorem fusing : FusingKeepsTheMargin :=
  fun A x y z B hx hz => fusesUpTo _ A x y z B hx hz (Nat.le_refl _)

/-- 5. An end coin that is no smaller than its neighbour and the other end is optimal. -/
theorem take_end {y : Int} (R : List Int) (front : R.headD y ≤ y) (back : R.getLastD y ≤ y) :
    margin (y :: R) = y - margin R := by
  obtain rfl | ⟨C, b, rfl⟩ := nil_or_snoc R
  · simp
  · have := front_or_back (fusesUpTo _) y C b (Nat.le_refl _) front
    have := take_left y C
    simp only [margin_ends, getLastD_concat] at *; omega

theorem Valley.rises : ∀ {x y : Int} {R : List Int}, Valley (x :: y :: R) → x ≤ y → y ≤ R.getLastD y
  | _, _, [], _, _ => Int.le_refl _
  | x, y, z :: R, valley, _ => by
    have := valley [] x y z R rfl
    have := rises (R := R) (x := y) (y := z) fun A a b c B h => valley (x :: A) a b c B (by simp [h])
    rw [getLastD_cons]; omega

theorem valley_left {a : Int} {R : List Int} (valley : Valley (a :: R)) (back : R.getLastD a ≤ a) :
    margin (a :: R) = a - margin R := by
  refine take_end R ?_ back
  cases R with
  | nil => simp
  | cons b R => have := valley.rises; simp only [getLastD_cons, headD_cons] at *; omega

theorem valleys : TheLargerEndOfAValleyIsOptimal
  | a :: R, .left, _, valley, larger =>
    ⟨by simp, valley_left valley (by simpa only [Side.coin, getLastD_cons, headD_cons] using larger .right)⟩
  | R, .right, nonempty, valley, larger => by
    obtain ⟨B, b, rfl⟩ := (nil_or_snoc R).resolve_left nonempty
    have mirrored : Valley (b :: B.reverse) := fun A x y z C h => by
      have := valley C.reverse z y x A.reverse (by simpa using congrArg reverse h)
      omega
    have := valley_left mirrored (by simpa [Side.coin] using larger .left)
    simpa [OptimalMove, Side.coin, Side.rest, margin_snoc] using this
