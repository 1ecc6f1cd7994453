# Spoilers throughout. The dependency chart is in docs/mission-design.md.
format: 1
game: time-stories
name: frost-fair
title: The Elephant on the Ice
blurb: >-
  London, 1814. The Thames is frozen, there is a fair on it, and at midnight two thousand people
  will drown who never used to. An original mission.
minutes: 180
difficulty: medium
cover: stairs
time: {three: [29, 35, 38], four: [25, 30, 33]}
start: stairs
skills: {force: Force, charm: Charm, deftness: Deftness}
# Secret choices ask for `outsize`, so that their needs do not name the elephant.
tags: {clergy: Clergy, gentry: Gentry, sailor: Sailor, small: Small, outsize: Larger than life}

counters:
  shillings: {title: Shillings, text: Everything costs double on the ice., owner: agent, max: 12}
  brandy: {title: Brandy, text: Nips left in the flask., owner: agent, max: 3, personal: true}
  hue: {title: Hue and cry, text: At 3 the watch arrests you all. That costs 2 TU.}
  sparks: {title: Sparks, text: At 4 the powder goes up.}

tokens:
  slake-gone: {label: Slake has left the tent}
  unshod: {label: The Dowager can feel the ice}
  sober: {label: The Dowager is awake}
  cell-open: {label: The cell is open}
  aboard: {label: The gangway is clear, lasts: visit}
  tower-open: {label: The tower is open}
  way-clear: {label: The Mudges are out of the way}
  match-out: {label: The slow match is out}
  stove-in: {label: The kegs are open}
  hushed: {label: The band has stopped}
  gate-open: {label: The water gate is open}
  ice-empty: {label: The crowd is ashore}
  saved: {label: Nobody will drown tonight}
  named: {label: You know whose face she wears}
  answered: {label: She has heard her call sign}
  ashamed: {label: You have seen what the gun does, lasts: mission}

base:
  - title: Controller Abara
    art: controller
    description: A white-haired woman in a white coat stands before the Agency's hourglass ring.
    text: >-
      “London, 5 February 1814. The Thames has frozen for the last time in its life, and they are
      holding a fair on it. An elephant walks out on the ice, everybody goes home to bed, and the
      river thaws on nobody.

      “That was true until Tuesday.”
  - title: The record
    art: record
    description: >-
      A broadsheet headed DREADFUL CALAMITY, with a woodcut of an elephant. Its foot is torn off.
    text: >-
      Now the archive holds this. At midnight the ice broke up from bridge to bridge, with two
      thousand people on it. The bottom of the sheet is missing.

      “Analysis blames the elephant,” says Abara. “Analysis has never been outdoors. See that nobody
      drowns. If you can, find out who did this, and why.”
  - title: The wall
    art: birds
    description: Rows of small brass birds on a dark wall. One has not been polished.
    text: >-
      On the way to the caissons you pass the birds. Field agents take a bird for a call sign, and
      those who never come back get one in brass.

      Abara does not look at the wall. She has a way of not looking at one bird in particular.
  - title: Ludo, at the caissons
    text: >-
      “You won't see it all in one night, so don't try. Places you have been to stay on your plan
      next time. There's more than one way to keep a crowd dry.

      “And look at things! The pictures, I mean, as well as the words. Oh, and a body runs cold
      while one of us is in it. Perfectly harmless. Mind your head.”

plans:
  frozen:
    art: plan
    description: >-
      The Thames, white from Blackfriars Bridge on the left to London Bridge on the right. The City
      lies above it and Southwark below.
  thawing:
    art: plan-thaw
    description: The same river, with black cracks spreading from the Southwark bank.

piles:
  fortunes:
    - do: [{say: “I see a grey lady in tight shoes. Let her feel her feet and she will save you all.”}]
    - do: [{say: “I see a ship that is lighter than she was. Bring mutton.”}]
    - do: [{say: “I see a clock that can be argued with. It is by the bridge.”}, open st-magnus]
    - do: [{say: “You have met the one you seek. Look at who smokes in the cold and who does not.”}]

triggers:
  # A place that the team has visited need not be discovered twice.
  - on: start
    do:
      - {if: seen watch-house, then: open watch-house}
      - {if: seen apothecary, then: open apothecary}
      - {if: seen brig, then: open brig}
      - {if: seen bridge, then: open bridge}
      - {if: seen garret, then: open garret}
      - {if: seen st-magnus, then: open st-magnus}
      - {if: seen magazine, then: open magazine}
      - {if: seen crossing, then: open crossing}
  - on: threshold
    if: tu <= 15 and not saved
    limit: run
    do:
      - announce: >-
          The wind goes round to the south, and the snow turns to rain. The ice under the Frost
          Press will not last beyond 10 TU.
  - on: threshold
    if: tu <= 10 and not saved
    limit: run
    do:
      - announce: >-
          A crack like a cannon. The printers jump clear, and the Frost Press sets off for Gravesend
          with its lamps lit. City Road has until 5 TU.
      - plan thawing
      - close press
  - on: threshold
    if: tu <= 5 and not saved
    limit: run
    do:
      - announce: City Road is ankle-deep. Everyone is splashing off to see the elephant.
      - close city-road
  - on: threshold
    if: hue >= 3 and not saved and not at magazine and not at crossing
    do:
      - announce: >-
          Rattles on all sides. Six elderly watchmen arrest you, and the paperwork takes 2 TU.
      - hue = 0
      - tu -2
      - open watch-house
      - {if: not at watch-house, then: travel to watch-house free}
  - {on: threshold, if: sparks >= 4, do: end blown-up}
  - on: threshold
    if: saved
    limit: run
    do:
      - announce: >-
          Abara, in your ear: “The record has healed. You can come home now. Or I can hold the link
          a little longer, if you think you know who did this, and where they are.”
      - tu +8
      - give recall
  # Once the crowd is safe, the clock can only choose which success it is.
  - on: threshold
    if: saved and tu <= 0
    do: [{if: ice-empty, then: end dry-land, else: end wet-powder}]
  - on: end
    if: saved and team includes dowager
    do:
      - announce: >-
          One of you has to be asked twice to come out of the elephant. She is sorry to lose the
          company, and keeps your memory of the sea. Ludo looks for the right form, and for a week
          somebody at the Base reaches for the teapot with their nose.

endings:
  wet-powder:
    result: success
    title: "Mission Successful: Wet Powder"
    art: dawn
    description: Sunrise behind St Paul's. Ice floes drift down an empty river.
    text: >-
      Midnight strikes, and nothing happens to two thousand people. They complain about the elephant
      and go home. The ice leaves at dawn, by itself.

      A lighterman sees a woman standing in midstream until the last possible moment, looking up, as
      if for a coach. Then she walks ashore. The Thames never freezes again.

      Abara signs the report. “And you never found out who,” she says.
  dry-land:
    result: success
    title: "Mission Successful: Follow the Elephant"
    art: parade
    description: An elephant climbs a street by torchlight, with a crowd behind her.
    text: >-
      At midnight the powder blows, and the river carries off forty tents, a piano and nobody at
      all. Two thousand people watch from Ludgate Hill, where an elephant is eating a hedge.

      For years afterwards, someone hangs six flags from a garret window on the fifth of February.
      Then one year she doesn't.
  newgate:
    result: success
    title: "Mission Successful: The Proper Authorities"
    art: birds
    description: Rows of small brass birds on a dark wall. One has not been polished.
    text: >-
      She holds out her wrists before Thrale asks. “Quite right,” she says. “Tell them I was
      punctual.” She gets fourteen years in New South Wales, where it never freezes. So does Nan
      Tolliver, who only made the gingerbread. The parish takes Pip.

      Nobody drowned, and the guilty party was caught. It is the best-marked report of your careers.
      Abara does not mention it again.
  homecoming:
    result: success
    title: "Mission Successful: One Bird Fewer"
    art: empty-hook
    description: The wall of brass birds, with one gap in it.
    text: >-
      She kisses Pip and steps into the ring. Nan Tolliver sways, says “Oh, it's quiet,” and a great
      white cloud comes out of her mouth. Pip shrieks with delight.

      At the Base a caisson opens that has been shut for twenty-five years. Abara is waiting with a
      blanket and a screwdriver. “I was on the desk that night,” she says. “I thought it was
      static.”

      There will be an inquiry. First they go and take down the bird.
  overwinter:
    result: success
    title: "Mission Successful: A Winter Visitor"
    art: dawn
    description: Sunrise behind St Paul's. Ice floes drift down an empty river.
    text: >-
      She reads Nan's last page twice. Then she scuffs out the ring with her boot. “I didn't want to
      leave,” she says, astonished. “I wanted to be sent for.”

      She picks up Pip and walks ashore, arguing with herself about supper.

      The Agency now has a London correspondent. Her reports appear among the small advertisements
      every February until 1861, and Abara answers every one.
  out-of-time:
    result: failure
    title: "Mission Failed: Midnight"
    art: calamity
    description: A red flash under a bridge, and black water between tilting slabs of ice.
    text: >-
      St Magnus strikes twelve. A mile from the elephant there is a thud, and a red flash under
      London Bridge. Then the whole river starts to move.

      Abara says nothing while they towel you off. She is watching the flash again, slowly. “Back
      in,” she says. “I can give you longer this time.”
    next_run:
      - if: seen magazine or seen mate or seen sawyer or seen rider or run >= 3
        then:
          - announce: >-
              Abara, in your ear: “You knew about the powder, and it went off regardless. Knowing is
              Analysis's job. Drown it, or get them off the ice.”
        else:
          - announce: >-
              Abara, in your ear: “That was no elephant. That was gunpowder. Stop it, or get them
              off the ice before it blows.”
      - open bridge
  all-dead:
    result: failure
    title: "Mission Failed: Wear and Tear"
    text: >-
      “They are lent to us,” says Abara. “We are meant to give them back.” Ludo suggests standing
      together in a fight, and eating something afterwards.
    next_run: [{for: everyone, do: shillings +1}]
  blown-up:
    result: failure
    title: "Mission Failed: Early"
    art: calamity
    description: A red flash under a bridge, and black water between tilting slabs of ice.
    text: >-
      It is very bright, and then it is the Base.

      “You have moved the disaster forward by some minutes,” says Abara. “No flames next time, and
      no steel. A powder ship would have the right tools.”
    next_run: [open brig, open bridge]
  shot:
    result: failure
    title: "Mission Failed: As Recommended"
    text: >-
      It takes Captain Orde five shots. She looks puzzled throughout. The crowd stays on the ice to
      see the body, and at midnight something explodes under London Bridge and drowns them all.

      Abara has Analysis sent down to hear your report in person. “In the true record she saved
      them,” one of them says at last. “We read it backwards.”
    next_run: [set ashamed, open bridge]
