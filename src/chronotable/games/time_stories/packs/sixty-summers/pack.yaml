# Spoilers throughout. The dependency chart is in docs/mission-design.md.
format: 1
game: time-stories
name: sixty-summers
title: Sixty Summers
blurb: >-
  A Persian oasis in 1006 and in 1066. You are the same friends at ten and at seventy, and what the
  children do, the old ones find. An original mission.
minutes: 180
difficulty: hard
cover: square-now
time: {three: [27, 31, 34], four: [24, 27, 30]}
start: square-now
skills: {muscle: Muscle, nimbleness: Nimbleness, tongue: Tongue}
tags: {child: Child, elder: Elder, lettered: Can read}

counters:
  coppers: {title: Coppers, text: Good in either year. The mint is not imaginative., owner: agent, max: 12}
  thirst: {title: Thirst, text: "Rises with each journey in 1066. At 3 everybody loses 1 LP. A visit to 1006 cures it."}
  trouble: {title: Trouble, text: "At 3 the children are sent to bed, and wake in 1066 with 2 TU gone."}

tokens:
  long-ago: {label: It is 1006}
  # Mahi is a fixed point, so what she is given outlasts the run.
  lit: {label: Mahi has a lamp, lasts: mission}
  taught: {label: Mahi knows the way, lasts: mission}
  roped: {label: Mahi has a rope, lasts: mission}
  planted: {label: The deed lies under a plane tree}
  axle-hidden: {label: The iron axle is hidden}
  befriended: {label: Bahram was asked to play}
  steward-out: {label: The steward is away from the box, lasts: visit}
  stair-climbed: {label: You have reached the upper room, lasts: visit}
  ruled: {label: The judge has ruled for the town}
  sons-gone: {label: The way to the sluice is clear}
  sent-once: {label: You know what becomes of Omar alone, lasts: mission}

base:
  - title: Controller Abara
    art: controller
    description: A white-haired woman in a white coat stands before the Agency's hourglass ring.
    text: >-
      “Sepidab, on the edge of the Persian salt desert, April 1066. The water has failed. At dawn
      nine hundred people will set out across the salt, and none will arrive.

      “With them goes a tentmaker's son called Omar, who is supposed to grow up and measure the
      year. We use his figure. Get that town some water.”
  - title: Two stars
    art: two-stars
    description: >-
      One skyline twice. On the left a single brilliant star hangs over green trees. On the right a
      comet hangs over bare ones.
    text: >-
      “There is a comet over Sepidab tonight. Sixty years ago there was a new star, the brightest
      ever seen. Your receptacles saw both, and they think about that first day so constantly that
      we can ride the thought.

      “So you have two towns on your plan. Go to 1006, and you will be children.”
  - title: Ludo explains
    text: >-
      “What the children do, the old ones find. A child can keep a thing for sixty years, too, so
      things go forwards. Only what you know goes back; an old man's stick just waits for him.

      “Changing year gives you a fresh body, with all its LP. Children are quick and nobody listens
      to them. With the old it's the other way round, and the journeys make them thirsty, so carry
      water. And look at the pictures! Same place, both years.”
  - title: The seventh child
    text: >-
      “There were seven friends. On the evening of the star, one of them went down a well-shaft in a
      game of hide-and-seek. You can't stop her. She is a fixed point: eleven teams have tried, and
      whatever they did, she went down.

      “Nothing we reset ever touches her,” Abara adds, squaring her papers. “I merely mention it.”

plans:
  two-towns:
    art: plan
    description: >-
      A manuscript opened flat. The left page shows Sepidab in 1006, green. The right page shows it
      in 1066, the colour of dust. A mountain runs along the top.
  green-valley:
    art: plan-valley
    description: The same pages, but beyond the mountain on the right there is now a patch of green.

piles:
  gossip:
    - do: [{say: “That poor rich boy. Keeps a pigeon down his coat for company.”}]
    - do: [{say: “The stargazer would give his best lamp to know something first for once.”}]
    - do: [{say: “Roya weaves her husband's secrets into her carpets. He never learned to write.”}]
    - do: [{say: “Plant a plane tree and nobody will dare dig there for a hundred years.”}]

triggers:
  - on: arrive
    do:
      - if: at square-then or at yard-then or at bazaar-then or at tower-then or at garden-then
        then: [set long-ago, thirst = 0]
        else: [clear long-ago, trouble = 0, thirst +1]
      - &change-bodies
        for: everyone
        do:
          - if: long-ago
            then:
              - {if: is golnar, then: swap to young-golnar}
              - {if: is daud, then: swap to young-daud}
              - {if: is parviz, then: swap to young-parviz}
              - {if: is anahid, then: swap to young-anahid}
              - {if: is tahir, then: swap to young-tahir}
              - {if: is bibi, then: swap to young-bibi}
            else:
              - {if: is young-golnar, then: swap to golnar}
              - {if: is young-daud, then: swap to daud}
              - {if: is young-parviz, then: swap to parviz}
              - {if: is young-anahid, then: swap to anahid}
              - {if: is young-tahir, then: swap to tahir}
              - {if: is young-bibi, then: swap to bibi}
  # An agent who was dead when the year changed comes back at the wrong age.
  - {on: read, if: (long-ago and is elder) or (not long-ago and is child), do: [*change-bodies]}
  # So that the Base offers the same team again.
  - {on: end, if: long-ago, do: [clear long-ago, *change-bodies]}
  - on: threshold
    if: thirst = 2
    limit: run
    do:
      - announce: >-
          Nobody has the spit to complain. One more journey in 1066 will cost everybody 1 LP, unless
          you drink first.
  - on: threshold
    if: trouble = 1 or trouble = 2
    limit: run
    do:
      - announce: >-
          A shutter opens, and somebody's aunt takes note. At 3 Trouble you will all be sent to bed,
          and lose 2 TU.
  - on: threshold
    if: thirst >= 3
    do:
      - announce: >-
          Your tongues are like felt. It would be good to be ten again, with your head in the pool.
      - {for: everyone, do: lp -1}
      - thirst = 0
  - on: threshold
    if: trouble >= 3
    do:
      - announce: >-
          Somebody's mother has you all by the ear, which should not be possible. Bed, with no
          supper. You wake up seventy.
      - trouble = 0
      - tu -2
      - travel to square-now free
  - on: threshold
    if: tu <= 12
    limit: run
    do:
      - announce: >-
          In 1066 the last stallholders are packing. That bazaar will shut when 6 TU are left.
  - on: threshold
    if: tu <= 6
    limit: run
    do:
      - announce: >-
          In 1006 the shadows are long, and somebody is calling for a game. In 1066 they have begun
          to load the camels, and the bazaar is shut.
      - close bazaar-now
  - {on: start, if: seen gallery, do: open gallery}
  - {on: start, if: seen deep, do: open deep}
  - {on: start, if: seen valley, do: [open valley, plan green-valley]}

endings:
  by-law:
    result: success
    title: "Mission Successful: Eleven Parts in Twelve"
    art: water
    description: Water runs down a channel into the square, under a comet.
    text: >-
      The water reaches the square a little before dawn, pushing a line of dust and one astonished
      beetle. It is not much, but it is enough. They unload the camels.

      Old Bahram watches his roses die without a word. Omar goes on to Samarkand.

      Six old people sit on the edge of the pool, leaving, as they always have, a gap.
  eighth:
    result: success
    title: "Mission Successful: The Eighth Hand"
    art: water
    description: Water runs down a channel into the square, under a comet.
    text: >-
      Bahram turns the wheel himself, while his sons shout about the roses. Then he follows the
      water all the way down to the square, in his slippers, to see where it goes.

      The town stays. Omar goes on to Samarkand. There are seven old people on the edge of the pool
      again, though it is not the same seven, and some evenings one of them still looks towards the
      mountain.
  found-you:
    result: success
    title: "Mission Successful: Found You"
    art: reunion
    description: >-
      Seven old people sit in a row by a pool. The one in the middle wears a yellow shawl.
    text: >-
      Forty descendants with picks make short work of eleven feet of rock. By dawn there is a river
      in Sepidab, with blind white fish in it.

      Mahi rides down on a donkey. She spends an hour alone in her father's yard. Then she comes to
      the square, puts her face to the wall, and says that it is her turn to count.

      “The record says that she vanished that night,” says Abara. “It never said for how long.”
  all-in:
    result: success
    title: "Mission Successful: Everybody In"
    art: reunion
    description: >-
      Seven old people sit in a row by a pool. The one in the middle wears a yellow shawl.
    text: >-
      Mahi's river comes down from the mountain, and Bahram opens his sluice to meet it. Nobody had
      asked him. Sepidab has never been so wet.

      That evening a young man with a notebook sees eight people of about seventy scatter across the
      square, cackling, at nearly a walk. He had been going to write something about how the moving
      finger writes and nothing can call it back. He decides to leave it for a few years.
  out-of-time:
    result: failure
    title: "Mission Failed: The Salt"
    art: salt
    description: A long line of camels and people walks out onto a white plain.
    text: >-
      At dawn they lock their doors, from habit, and walk out onto the salt.

      “There are two lots of water,” says Abara. “What the landlord has, and whatever is under that
      mountain. Pick one. And if you gave that child anything, she still has it. I can give you
      longer this time.”
  all-dead:
    result: failure
    title: "Mission Failed: At Their Age"
    text: >-
      “They are seventy,” says Abara. “When they get tired, take them back to being ten. It is what
      I would want.”
    next_run: [{for: everyone, do: coppers +1}]
  poet:
    result: failure
    title: "Mission Failed: One Camel"
    art: salt
    description: A long line of camels and people walks out onto a white plain.
    text: >-
      Omar reaches Nishapur alive, and hears a month later what became of the other nine hundred. He
      never does another sum. The poems are magnificent.

      At the Agency, it is now the forty-first of March. “The whole town,” says Abara.
    next_run: set sent-once
  buried:
    result: failure
    title: "Mission Failed: The Prop"
    text: >-
      It was holding up the mountain.

      “The man wrote DO NOT on it,” says Abara, “and he could not write. Think of the effort.”
