entrants: [Aino, Eero, Mia]
results: [{ winner: Aino, loser: Eero }]
