# What the set-up form shows until the players copy their own cards into it.
format: 1
game: time-stories-printed
name: blank
title: A printed scenario
tu: 30
characteristics: [Combat, Deftness, Persuasion]
receptacles: [Agent 1, Agent 2, Agent 3, Agent 4]
rating: 2
resistance: 2
lp: 3
