name: The pit
description: A board with a design flaw. Six slides in a row wall off the finish, so a piece that misses both ladders is stuck for ever.
squares: 60
players: 2
jumps: { 4: 40, 17: 44, 30: 20, 31: 21, 32: 22, 33: 23, 34: 24, 35: 25, 49: 41, 57: 46 }
rules: { capture: none }
