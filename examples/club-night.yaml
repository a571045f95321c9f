kind: tournament
name: Club night
description: Six players, everybody meets everybody. Two rounds are over and the third is under way.
format: berger
entrants:
  - { name: Aino, rating: 1850 }
  - { name: Eero, rating: 1720 }
  - { name: Zoë, rating: 1690 }
  - { name: Mateo, rating: 1610 }
  - { name: Priya, rating: 1540 }
  - Tom # unrated, so 1500
results:
  - { winner: Aino, loser: Tom }
  - { draw: [Eero, Priya] }
  - { winner: Zoë, loser: Mateo }
  - { winner: Mateo, loser: Tom }
  - { winner: Zoë, loser: Priya }
  - { draw: [Aino, Eero] }
  - { winner: Eero, loser: Tom }
