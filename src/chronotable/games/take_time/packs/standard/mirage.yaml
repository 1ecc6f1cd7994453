# The Sand Bird moves as in the Mirage expansion. These clocks and this token are our own.

chapters:
  mirage:
    title: Mirage
    note: Chronotable's own clocks, not the printed ones.
    any_time: true
    best_after: awakening
    clocks:
      M-1:
        title: First Flight
        difficulty: 2
        hand: fixed
        rules: [bird must not cross]
        segments:
          2: [cloud]
          3: [bird 2 ccw]
          4: [total 14..18]
          5: [bird 2 cw]
          6: [bird 1 cw]
      M-2:
        title: The Crossing
        difficulty: 3
        hand: fixed
        rules: [bird must cross 3 times]
        segments:
          2: [bird 1 ccw]
          3: [cloud]
          4: [near 14]
          5: [bird 2 cw]
          6: [highest]
      M-3:
        title: Headwind
        difficulty: 4
        hand: fixed
        rules: [bird must not cross, no face-up cards]
        segments:
          1: [bird 2 cw]
          2: [bird 2 cw, lowest]
          3: [near 12]
          4: [cloud, only solar and lunar]
          5: [no 7..9]
          6: [bird 2 ccw]
      M-4:
        title: Sandstorm
        difficulty: 5
        hand: fixed
        rules: [bird must not cross, play leftmost first]
        segments:
          1: [cloud]
          2: [bird 3 cw]
          4: [bird 2 cw]
          6: [bird 5 ccw]

tokens:
  day:
    title: Mirage, Day side
    note: Chronotable's own rule, not the printed one.
    rules: [bird starts on segment 1, bird must cross]
    opens_after: mirage
    suggested: II-3
  night:
    title: Mirage, Night side
    note: Chronotable's own rule, not the printed one.
    rules: [bird starts on segment 4, bird must not cross]
    opens_after: mirage
    suggested: II-3
