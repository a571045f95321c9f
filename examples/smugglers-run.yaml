name: Smugglers' run
description: Traps hold you until you roll their number, and landing on a rival sends them back to the start.
squares: 64
players: 4
jumps: { 5: 19, 12: 30, 23: 8, 27: 41, 38: 21, 44: 57, 52: 33, 61: 46 }
traps: { 16: 4, 35: 6, 55: 2 }
skips: [10, 25, 48]
