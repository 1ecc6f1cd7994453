# Futory Cards is by Simon Allmer and Laurin Grumiller. The figures are theirs; the wording and
# the emblems are ours.
format: 1
game: futory
name: unity
title: Unity
deck: { fire-steam: 5, gold-steam: 2, ichor: 1 }
