name: Duck pond
description: A short race for small children. Nobody is sent home, and any roll can win.
squares: 30
players: 3
jumps: { 3: 11, 8: 16, 14: 5, 20: 27, 24: 17, 28: 22 }
skips: [12]
rules: { finish: overshoot, capture: none, dice: d4 }
