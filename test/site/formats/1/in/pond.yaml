name: Pond
squares: 8
jumps: { 2: 6 }
rules: { capture: none, finish: overshoot }
