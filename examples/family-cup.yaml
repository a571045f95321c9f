kind: tournament
name: Family cup
description: A knockout for five, played on a small board. Nobody gets a second bye.
format: knockout
byes: spread
board: { squares: 30, jumps: { 3: 22, 11: 26, 19: 7, 27: 9 } }
targets: { roundCount: { max: 3 }, mostByes: { max: 1 } }
entrants: [Gran, Leo, Mia, Noor, Otto]
