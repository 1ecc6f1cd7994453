format: 1
game: time-stories
name: tutorial
title: The Dark Light
blurb: >-
  Skerrow, 1899. A lighthouse that never failed has gone out, and the mail boat is due.
  An original mission that teaches the rules as they come up.
minutes: 15
difficulty: easy
cover: jetty
time: {three: [24, 27], four: [22, 25]}
start: jetty
skills: {brawn: Brawn, talk: Talk, knack: Knack}
tags: {islander: Islander}

tokens:
  welcome: {label: Mrs Isbister lets you upstairs, colour: yellow, pattern: dots}
  filled: {label: The lamp is full of oil, colour: blue, pattern: stripes}
  wound: {label: The lens is turning, colour: green, pattern: cross}
counters:
  peppermints: {title: Peppermints, text: Strong enough to clear the head., owner: agent, max: 5}

base:
  - title: Welcome to the Agency
    art: base
    description: Four white capsules stand open in a white room, under a large clock.
    text: >
      Controller Adeyemi does not look up. “Skerrow, 9 November 1899. The lighthouse goes dark, and
      the mail boat hits the rocks. On board is a girl of six who is supposed to grow up and invent
      the machine you are about to lie down in. So I take this one personally. Light the lamp.”
  - title: Time is all you spend
    text: >
      You have a store of Temporal Units, or TU. Entering a place and reading cards are free.
      When the group spends 1 TU, every agent takes one action. Travel costs 1 to 3.
      At 0 we pull you out, and you go again with what you have learned.
  - title: Choose a body
    text: >
      Only your minds travel. Each of you borrows a receptacle: somebody who was there.
      A skill is the number of dice that you roll, so bring some Brawn, some Talk and some Knack.

plans:
  skerrow:
    art: plan
    description: A chart of a small island. A thin causeway runs from its north-east tip to a rock.

receptacles:
  inga:
    title: Inga Flett
    text: Guts herring, sixty a minute. Has been told she could be more tactful.
    art: inga
    description: A broad young woman in a red headscarf.
    skills: {brawn: 4, talk: 1, knack: 2}
    resistance: 3
    lp: 4
    tags: islander
    powers:
      - {title: Second wind, skill: brawn, reroll: 2, recharge: 5}
  pell:
    title: Mr Pell
    text: Travels in sewing machines. Missed the last boat, and has sold three since.
    art: pell
    description: A thin man with a bowler hat and a waxed moustache.
    skills: {brawn: 1, talk: 3, knack: 2}
    resistance: 2
    lp: 3
    powers:
      - {title: Needs an audience, skill: talk, if: not alone, dice: 1}
  wick:
    title: Wick
    text: Aged eleven. Takes clocks apart, and has begun putting them back.
    art: wick
    description: A freckled child in a cap that is too big.
    skills: {brawn: 1, talk: 2, knack: 4}
    resistance: 3
    lp: 2
    tags: islander
  moncur:
    title: Dr Moncur
    text: Came to count puffins. Regards the weather as a personal remark.
    art: moncur
    description: A grey-haired woman with round spectacles and a green collar.
    skills: {brawn: 2, talk: 2, knack: 2}
    resistance: 2
    lp: 3
    start: {peppermints: 3}
    powers:
      - {title: A peppermint, cost: 1 peppermints, dice: 2}
  tam:
    title: Big Tam
    text: Rows the coffins over to the mainland. Says little, and is seldom answered.
    art: tam
    description: A huge bearded man in a blue jersey.
    skills: {brawn: 3, talk: 2, knack: 1}
    resistance: 4
    lp: 4
    tags: islander
    powers:
      - {title: Stands in front, helps: true, resistance: 1}

items:
  oil:
    title: Can of paraffin
    text: >
      Two gallons. An item belongs to one agent, who can pass it for free to another on the same space.
    art: oil
    description: A red can with a spout.
  tide-table:
    title: Keeper's tide table
    text: >
      Shows when the causeway is dry, and adds it to your plan. It bears the Agency logo, so you keep it
      if this run fails.
    agency: true
    opens: causeway
  crook:
    title: Shepherd's crook
    text: Every sheep on Skerrow knows it by sight.
    powers:
      - {title: The crook, skill: brawn, hits: 1}

triggers:
  - on: threshold
    if: tu <= 6
    limit: run
    do:
      - announce: Out in the dark a steam whistle sounds. The mail boat is feeling for the channel.
  - on: death
    limit: mission
    do:
      - announce: >
          “That is why we send minds,” says the Controller. A dead agent still talks and votes, and
          returns 7 TU later if that much time is left.

endings:
  lit:
    result: success
    title: Mission Successful
    art: lit
    description: The lighthouse throws a golden beam over a small steamer.
    text: >
      The beam swings out, and a long way off a ship's wheel is put hard over. A girl at the rail asks
      how the light can be in one place and then another, and is not satisfied with the answer.
      “Adequate,” says the Controller, and has to clean her spectacles.
  out-of-time:
    result: failure
    title: Mission Failed
    text: >
      You hear the keel go, and then you are staring at a white ceiling. “Most teams fail their first,”
      says the Controller. “You keep your items and what you have learnt, and I have found you some
      more TU. Go straight for what you know you need. Again.”
  all-dead:
    result: failure
    title: Mission Failed
    text: >
      “All of you,” says the Controller. “On Skerrow.” She writes something down. “Skull shields hit back,
      and they also hurt an agent who stands there doing nothing. Again.”
