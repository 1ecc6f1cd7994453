format: 1
game: take-time
name: starter
title: Starter

chapters:
  first-steps:
    title: First steps
    clocks:
      A-1:  # the name on the dial, and what `-o clock=A-1` calls it
        title: Daybreak
        hand: fixed  # totals rise clockwise from segment 1; with 'free', the team picks the start
        segments:  # 1 to 6, clockwise; leave out those with no icon
          1: [only solar]
          4: [total 12..16]

      A-2:
        title: Tailwind
        hand: fixed
        rules: [no cap, bird must cross]  # for the whole clock
        segments:
          2: [cloud]  # where the Sand Bird starts
          5: [bird 2 cw]
          6: [highest]
