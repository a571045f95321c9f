# A board with its brief, and two rules that the designer is still weighing up.
name: Picnic
squares: 64
players: 2-4
secondsPerTurn: 12
longWait: 5
jumps: { 3: 14, 9: 22, 18: 7, 26: 39, 33: 20, 41: 52, 47: 35, 58: 44 }
rules: { preset: classic, finish: overshoot }
targets:
  meanMinutes: { min: 6, max: 14 }
  p90Minutes: { max: 20 }
  seatAdvantage: { max: 20% }
  longWaitRate: { max: 5% }
variants:
  Exact finish:
    rules: { finish: stay }
  No last slide:
    jumps: { 58: null }
