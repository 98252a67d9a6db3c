/-! The scalar sweep of src/sweep, step for step, over unbounded integers. -/

inductive Side | left | right
  deriving DecidableEq

/-- inward.rs: coins in the order in which one end reads them. -/
def Side.inward : Side → List Int → List Int
  | .left, coins => coins
  | .right, coins => coins.reverse

/-! ## record.rs: a `Tally` and a `Line` in one -/

structure Record where
  mover : Int := 0
  opponent : Int := 0
  shared : Int := 0
  line : List Side := []

def Record.take (r : Record) (side : Side) (worth : Int) (coins : Nat) : Record :=
  { r with mover := r.opponent, opponent := r.mover + worth, line := r.line ++ .replicate coins side }

def Record.share (r : Record) (amount : Int) : Record :=
  { r with shared := r.shared + amount }

def Record.scores (r : Record) (turns : Nat) : Int × Int :=
  if turns % 2 = 0 then (r.mover + r.shared, r.opponent + r.shared)
  else (r.opponent + r.shared, r.mover + r.shared)

/-! ## end.rs -/

structure End where
  offer : Int
  slack : Int
  offerCoins : Nat
  heldCoins : Nat

def End.new (worth : Int) (coins : Nat) : End := ⟨worth, 0, coins, coins⟩

def End.reach (e : End) : Int := e.offer + e.slack

def End.settle (e : End) (reach : Int) (r : Record) : End × Record :=
  let slack := reach - e.offer
  ({ e with slack }, r.share (slack - e.slack))

/-- The Rust code settles once after many pairs, which shares the same amount in all. -/
def End.absorb (e : End) (near far : Int) (r : Record) : End × Record :=
  let reach := e.reach + (far - near)
  let heldCoins := e.heldCoins + 2
  let offerCoins := if reach < e.offer then heldCoins else e.offerCoins
  End.settle { e with offer := min e.offer reach, offerCoins, heldCoins } reach (r.share near)

def End.play (e : End) (side : Side) (near : Int) (r : Record) : End × Record :=
  (.new (near - e.slack) (e.heldCoins - e.offerCoins + 1), r.take side e.offer e.offerCoins)

def End.isFinal (e : End) (unread : List Int) : Bool := unread.headD 0 < e.reach

/-! ## ends.rs -/

def advance (side : Side) (e : End) (r : Record) : List Int → (End × Record) × List Int
  | near :: far :: rest =>
    if near < e.reach then (e.play side near r, far :: rest) else (e.absorb near far r, rest)
  | unread => ((e, r), unread)

def finish (left right : End) (r : Record) (unread : List Int) : Record :=
  let heldCoins := left.heldCoins + right.heldCoins
  let slack := left.slack + right.slack
  match unread with
  | [] =>
    let side : Side := if left.reach ≥ right.reach then .left else .right
    let r := (r.share (-slack)).take side (max left.reach right.reach) 1
    r.take side (min left.reach right.reach) (heldCoins - 1)
  | middle :: _ =>
    let middle := middle - slack
    let (side, offer, coins, otherSide, other) :=
      if max left.offer middle ≥ right.offer
      then (Side.left, left.offer, left.offerCoins, Side.right, right.offer)
      else (Side.right, right.offer, right.offerCoins, Side.left, left.offer)
    let next := if middle ≥ other then side else otherSide
    let r := (r.take side offer coins).take next (max middle other) 1
    r.take next (min middle other) (heldCoins - coins)

/-- pace.rs, and the head starts: any rule at all for when an end wants to absorb early. No state
comes twice in a sweep, so this covers rules with a memory too. -/
abbrev Pace := Side → End → List Int → Record → Bool

def meet (early : Pace) : (fuel : Nat) → (left right : End) → Record → List Int → Record
  | 0, left, right, r, unread => finish left right r unread
  | fuel + 1, left, right, r, unread =>
    let hurries (side : Side) (e : End) := early side e unread r && !e.isFinal (side.inward unread)
    if unread.length < 2 then finish left right r unread
    else if hurries .left left || (!hurries .right right && left.offer ≥ right.offer) then
      let ((left, r), unread) := advance .left left r unread
      meet early fuel left right r unread
    else
      let ((right, r), unread) := advance .right right r unread.reverse
      meet early fuel left right r unread.reverse

def sweep (early : Pace) : List Int → Record
  | [] => {}
  | [only] => Record.take {} .left only 1
  | first :: rest => meet early rest.length (.new first 1) (.new (rest.getLastD 0) 1) {} rest.dropLast
