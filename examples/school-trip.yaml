name: School trip
description: A classroom race to the museum, with surprise cards, extra rolls and a wait in the rain.
squares: 40
players: 4
effects:
  3: forward 4
  5, 13, 22, 31, 36: draw surprise
  8, 25: again
  11: miss 1
  17: miss 2
  20: stop
  28: swap leader
  34: back 5
  38: trap 1 or 6
labels: { 3: Short cut, 11: Shoelace, 17: Rain, 20: Lunch, 28: Wrong bus, 34: Lost hat, 38: Tickets }
decks:
  surprise:
    cards: { forward 2: 4, forward 5: 1, back 3: 3, again: 2, miss 2: 1, swap last: 1 }
rules: { start: 0, finish: overshoot, capture: none }
