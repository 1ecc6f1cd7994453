# A small mission that plays as it is. Change something, and run `chronotable check` on this folder.
# docs/guide-missions.md walks through it, and docs/missions.md lists every key.
format: 1
game: time-stories
name: starter
title: The Stopped Clock
blurb: Prague, 1865. The town clock must strike at noon, and somebody has stopped it.  # no spoilers
minutes: 15

# TU for a team of three receptacles, and for a team of four.
time: {three: 16, four: 14}
start: square
skills: {force: Force, charm: Charm, deftness: Deftness}

# A token remembers that something has happened, until the run ends.
tokens:
  gears-free: {label: The gears are free}

# The briefing, which everybody reads at the Base.
base:
  - title: Briefing
    text: >-
      At noon today two strangers look up at the striking clock, and walk into each other. Their
      granddaughter founds the Agency. The clock has stopped. Start it.

# The bodies that agents borrow: four at least. A skill is a number of dice.
receptacles:
  drayman:
    title: Vojta the drayman
    skills: {force: 4, charm: 1, deftness: 1}
    resistance: 3
    lp: 4
  singer:
    title: Ludmila the singer
    skills: {force: 1, charm: 3, deftness: 2}
    resistance: 2
    lp: 3
    powers:
      - {title: Loves an audience, skill: charm, if: not alone, dice: 1}
  sweep:
    title: Kuba the sweep
    skills: {force: 1, charm: 2, deftness: 4}
    resistance: 3
    lp: 2
  nun:
    title: Sister Anežka
    skills: {force: 2, charm: 2, deftness: 2}
    resistance: 4
    lp: 3

items:
  brass-key:
    title: A brass key
    text: Its label says TOWER.
    opens: tower  # on the plan while the team holds it

# A mission needs `out-of-time` and at least one success.
endings:
  noon:
    result: success
    title: Mission Successful
    text: The clock strikes. Far below, somebody drops a basket of pears and begins to apologise.
  out-of-time:
    result: failure
    title: Mission Failed
    text: Noon passes in silence, and so do two strangers. Back to the Base, and try again.
