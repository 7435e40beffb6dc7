## Roll

title-rolled = Share of { $count } { $count ->
        [1] roll
       *[other] rolls
    }
exact-outline = exact
seed = seed { $seed }
roll-invitation = Press r to roll, or Space to keep rolling.
dropped = dropped
distance-after = Distance from exact, by rolls
rolled-asked = Rolled: { $hits } of { $rolls } = { $share }

