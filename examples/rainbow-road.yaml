name: Rainbow lane
description: No dice and no reading. Draw a card and go to the next square of its colour, or to the place in its picture.
squares: 134
players: 4
colours: [red, purple, yellow, blue, orange, green]
effects:
  5: to 47
  35: to 45
  48, 86, 121: miss 1
labels: { 9: Orchard, 20: Mill, 42: Pond, 69: Beehive, 92: Tower, 102: Lighthouse, 48: Mud, 86: Mud, 121: Mud }
decks:
  colours:
    cards:
      next red: 8
      next purple: 8
      next yellow: 8
      next blue: 8
      next orange: 8
      next green: 8
      next red 2: 2
      next purple 2: 2
      next yellow 2: 2
      next blue 2: 2
      next orange 2: 2
      next green 2: 2
      to 9: 1
      to 20: 1
      to 42: 1
      to 69: 1
      to 92: 1
      to 102: 1
rules: { start: 0, finish: overshoot, capture: none, deck: colours }
