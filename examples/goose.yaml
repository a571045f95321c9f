name: Game of the Goose
description: The old European race. Geese double your move, and the well and the prison hold you until someone takes your place.
squares: 63
players: 2
effects:
  5, 9, 14, 18, 23, 27, 32, 36, 41, 45, 50, 54, 59: repeat
  6: to 12
  19: miss 1
  31, 52: wait
  42: to 30
  58: to start
labels: { 6: Bridge, 19: Inn, 31: Well, 42: Maze, 52: Prison, 58: Death }
rules: { start: 0, dice: 2d6, capture: block, chain: follow, opening: { 3+6: 26, 4+5: 53 } }
