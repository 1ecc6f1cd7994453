# Spoilers throughout. The dependency chart is in docs/mission-design.md.
format: 1
game: time-stories
name: knocking
title: Nine Days of Knocking
blurb: >-
  Under the ice of Europa, 2191. Everybody on the station is indoors, and something is knocking on
  the hull. An original ghost story for one evening, best with friends who will describe what they see.
minutes: 60
difficulty: medium
cover: station
time: {three: [19, 22, 24, 26], four: [18, 21, 23, 25]}
start: mess
skills: {grip: Grip, craft: Craft, nerve: Nerve}

counters:
  ampoules: {title: Ampoules, text: The last on the station., owner: agent, max: 2, personal: true}
  cells: {title: Lamp cells, text: A minute of daylight each., owner: agent, max: 2, personal: true}

tokens:
  located: {label: You know where to look, lasts: mission, colour: yellow, pattern: dots}
  aired: {label: The pool has air, colour: blue, pattern: stripes}
  powered: {label: The pool has power, colour: red, pattern: cross}
  suited: {label: In the heated suit, owner: agent}
  burnt: {label: You used the torch}

base:
  - title: The night desk
    art: station
    description: A small lit station hangs by a cable from a roof of ice, over black water.
    text: >-
      Controller Marsh works nights, and keeps her voice down.

      “Pendant Station, 2191. It hangs under the ice of Europa, with twelve miles of roof and sixty
      of cellar. Nine days ago it lost a diver. That same night, something began to knock on the
      hull.

      “Nobody has slept since.”
  - title: Six o'clock
    text: >-
      “At six this morning the commander fires her survey charges, all forty, and the knocking
      stops. Nothing in that sea is ever heard from again.

      “In the true record she does not fire. Two people compare notes over breakfast, and it changes
      everything. Now they have quarrelled. Find out what they would have found, and give her a
      reason to wait.”
  - title: Before you lie down
    text: >-
      “Use the first night to learn the place. An answer that you have found stays found. The second
      night you will need every minute.

      “Some things down there can be seen by only one of you, so say what you see, and say it
      exactly. Open what you are given, and look at its picture. And stay close: there are things
      that you can do for each other and not for yourselves.”

plans:
  section:
    art: plan
    description: >-
      The station from the side: a stack of round decks on a cable, under a jagged roof of ice.

receptacles:
  oduya:
    title: Grace Oduya
    art: oduya
    description: A broad Black woman with cropped hair, in an orange harness.
    text: Rigger. Has taken to sleeping in the middle of the room, away from the walls.
    skills: {grip: 4, craft: 2, nerve: 1}
    resistance: 3
    lp: 4
    powers:
      - {title: Goes in front, helps: true, resistance: 2}
  lind:
    title: Dr Lind
    art: lind
    description: A pale, grey-haired man in spectacles, with rings under his eyes.
    text: Physician. Signed the death certificate on the third day, and has not filed it.
    skills: {grip: 2, craft: 2, nerve: 3}
    resistance: 2
    lp: 3
    start: {ampoules: 2}
    choices:
      - label: An ampoule (+2 LP, even when unhurt)
        cost: 1 ampoules
        limit: none
        do: {for: chosen, do: lp +2 above max}
  ruiz:
    title: Paz Ruiz
    art: ruiz
    description: A young woman with a black plait and a lamp on her forehead.
    text: Electrician. Says that it is thermal contraction. Says so quite often.
    skills: {grip: 2, craft: 4, nerve: 1}
    resistance: 3
    lp: 3
    start: {cells: 2}
    powers:
      - {title: Holds the lamp, helps: true, cost: 1 cells, dice: 2}
  anselm:
    title: Brother Anselm
    art: anselm
    description: A bald old man with a white beard and a sprig of green at his collar.
    text: Grows the beans. Came half a billion miles for the silence.
    skills: {grip: 2, craft: 1, nerve: 4}
    resistance: 3
    lp: 3
    powers:
      - {title: Talks you through it, helps: true, reroll: 2, recharge: 4}
  teague:
    title: Col Teague
    art: teague
    description: An unshaven, red-haired man in a knitted cap.
    text: >-
      Line tender. He was holding the other end. At the diving pool he must enter at the winch, and
      loses 1 LP the first time.
    skills: {grip: 3, craft: 3, nerve: 2}
    resistance: 3
    lp: 4

# The halves of each puzzle are personal items, and their cards are sealed against each other's
# holder. They are always kept, or Shortcuts would send the last run to fetch them again.
# Whatever that run needs is fleeting, so `keep_items` hardly changes it.
items:
  dull-trace:
    title: The dull knocks
    kind: personal
    agency: true
    art: dull-trace
    description: Five bursts of low, round humps. From the start, they have 1, 4, 4, 2 and 1.
    text: >-
      Soft and heavy, like a fist in a glove. Five bursts, with a gap after each, and then it begins
      again. Only you can hear this side.
    gist: My side is dull, like a fist. The knocks in its five bursts number 1, 4, 4, 2 and 1.
  sharp-trace:
    title: The sharp knocks
    kind: personal
    agency: true
    art: sharp-trace
    description: Five bursts of thin spikes. From the start, they have 1, 4, 4, 4 and 3.
    text: >-
      Bright and hard, like steel on steel. Five bursts, each just after a gap that something else
      might fill. Only you can hear this side.
    gist: My side is sharp, like steel. Its five bursts have 1, 4, 4, 4 and 3 knocks.
  sketchbook:
    title: Noor's sketchbook
    kind: personal
    agency: true
    art: sketchbook
    description: >-
      Nine numbered creatures with tails. Bells: 1 has two wavy tails, 6 three straight, 7 three
      wavy. Rings: 2 has three straight, 4 two wavy, 9 three wavy. Diamonds: 3 has three wavy, 5 two
      wavy, 8 three straight. Below is written: the smallest always goes first, and so on up.
    text: >-
      THINGS I HAVE NOT SEEN, it says on the cover, because a diver who sees things is sent home.
      She has not seen nine kinds. Only you can read this.
    gist: >-
      Noor numbered nine creatures by body and tails. Bells: 1 two wavy, 6 three straight, 7 three
      wavy. Rings: 2 three straight, 4 two wavy, 9 three wavy. Diamonds: 3 three wavy, 5 two wavy, 8
      three straight. The smallest goes first, and so on up.
  key-tag:
    title: Noor's key tag
    kind: personal
    agency: true
    art: key-tag
    description: >-
      Four creatures, from the left: a large bell with three wavy tails, a tiny ring with two wavy
      tails, a huge diamond with three straight tails and a small bell with two wavy tails.
    text: >-
      She could never remember a number, so she scratched this on the sled's tag. Only you can see
      it.
    gist: >-
      The tag shows a large bell with three wavy tails, a tiny ring with two wavy, a huge diamond
      with three straight, and a small bell with two wavy.
  warmer:
    title: Blood warmer
    fleeting: true
    text: >-
      It brings a body back from the cold, from the inside, a degree at a time. It is station
      property: if this run fails, you must fetch it again.
  flask:
    title: Flask of soup
    text: He has made it fresh every night, in case.
    choices:
      - label: A cup of soup (+2 LP)
        cost: flask
        do: {for: chosen, do: lp +2}
  bar:
    title: Ice bar
    text: A yard of steel, with N.H. on the handle in nail varnish.
    powers:
      - {title: Leverage, skill: grip, dice: 1}

triggers:
  - on: threshold
    if: tu <= 10
    limit: run
    do:
      - announce: >-
          Five o'clock. One after another, forty small splashes: the charges are going out on their
          wires.
  - on: threshold
    if: tu <= 4
    limit: run
    do:
      - announce: >-
          The commander's voice, on every channel, very level. “Twenty minutes. Please find
          something to hold.”

endings:
  home:
    result: success
    title: "Mission Successful: Noor Who"
    art: contact
    description: A child lays her hand on a round window. Outside, a shining creature does the same.
    text: >-
      You put the radio to her chest, and the whole station listens to it quicken. Vasko takes the
      key out of the box, and is asleep before it reaches the table.

      Noor wakes on Thursday. By then Bea has been at the window for three days with a spoon, and
      they have forty words.

      Every schoolchild learns the first thing that we ever said to another living world. Marsh
      turns off her lamp. “I always thought that they had made it up,” she says.
  cold:
    result: success
    title: "Mission Successful: The Long Sleep"
    art: vigil
    description: A sleeper lies in a glass cot. Small lights wait at the window behind her.
    text: >-
      Four beats a minute is enough for Vasko. The charges are wound back in.

      But it is a long way down without them round her, and Noor does not wake that year, or the
      next. Bea grows up to be the first person who can speak to the sea. Every night its people
      come to the infirmary window, and ask after their friend.

      “It will do,” says Marsh. She leaves the file open on her desk.
  silence:
    result: success
    title: "Mission Successful: A Quiet Night"
    art: dark-window
    description: A woman and a child stand at a round window. There is nothing outside.
    text: >-
      Noor Halloran comes home alive, and the charges are never fired. Everybody sleeps for a day
      and a half.

      When she can walk, she goes to the window and knocks twice. She does it every night for the
      rest of her posting.

      It is two hundred years before anything in that sea comes near a light again. “You were asked
      for a reason to wait,” says Marsh, “and you found one.”
  out-of-time:
    result: failure
    title: "Mission Failed: Six O'Clock"
    art: blast
    description: A ring of white flashes round the station, and small lights scattered and sinking.
    text: >-
      It is more a blow than a sound. Then, for the first time in nine days, there is silence, and
      something like snow goes down past the windows, still faintly shining.

      Marsh plays the last second again. Far off, after all the rest have stopped, there is one more
      knock. “That one was a glove,” she says. “Go back.”
    next_run:
      - if: located
        then:
          - announce: >-
              Marsh, in your ear: “You know where. You will want air and power for the pool, the
              sled, and something to warm her with. Tell Vasko what you know, and waste nothing.”
        else:
          - announce: >-
              Marsh, in your ear: “It is saying something. The diver's cabin will tell you how to
              read it, and the listening room what to read.”
  all-dead:
    result: failure
    title: "Mission Failed: Nobody Left"
    text: >-
      Marsh waits until you have stopped shivering. “They were tired before you got into them,” she
      says. “Work side by side, and look after whoever is worst off.”
  flooded:
    result: failure
    title: "Mission Failed: Come In"
    text: >-
      The wheel turns easily. What comes in is the sea.

      “It was a kind thought,” says Marsh. “But it was not asking to be let in. Find out what it
      does want.”
