# The rivals. A style likes the cards that fit any entry of `likes`, so it suits any card set.
# Of a type of card that it likes some of, it buys no others unless it `tolerates` that type, and it
# buys none of a type that it `shuns`.
# In training, a win counts fully only if the rival bought `least` of the cards that it likes.
dash:
  name: Dash
  style: Haste
  about: Buys creatures that attack at once, and sends them in one after another.
  likes: [{ type: creature, has: haste }]
  shuns: [landmark]
  least: 5
atlas:
  name: Atlas
  style: Giants
  about: Saves up for the biggest creatures, and hits seldom but hard.
  likes: [{ type: creature, least-hp: 3, lacks: haste }]
  least: 4
jinx:
  name: Jinx
  style: Small creatures
  about: Fights with a crowd of small creatures, and trusts to their tricks.
  likes: [{ type: creature, least-hp: 1, most-hp: 2, lacks: haste }]
  least: 5
mirra:
  name: Mirra
  style: Artifacts
  about: Answers your attacks with Artifacts, and fights with creatures that grow on them.
  likes: [{ type: artifact }, { type: creature, counts: artifacts-in-history, needed: true }]
  least: 7
mason:
  name: Mason
  style: Landmarks
  about: Builds Landmarks early, and lets them pay off over a long war.
  likes: [{ type: landmark, most-pips: 3 }]
  least: 4
tess:
  name: Tess
  style: Machines
  about: Saves up for one of the dearest Landmarks, and then works it turn after turn.
  likes: [{ type: landmark, least-pips: 4 }]
  tolerates: [landmark]
  least: 1
ember:
  name: Ember
  style: Sparks
  about: Spends spare Steam on Sparks, to heal, to threaten and to steal.
  likes: [{ type: spark }]
  least: 4
sage:
  name: Sage
  style: All-round
  about: Buys whatever wins. At the lowest strength this is the easy bot, and at the highest the strong one.
