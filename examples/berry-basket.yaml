name: Berry basket
description: Spin to pick berries. A bird or a hedgehog takes two back, and a spill empties the basket. Ten berries win.
squares: 10
players: 3
decks:
  spinner:
    shuffle: always
    cards: { forward 1: 1, forward 2: 1, forward 3: 1, forward 4: 1, back 2: 2, to start: 1 }
rules: { start: 0, finish: overshoot, capture: none, deck: spinner }
