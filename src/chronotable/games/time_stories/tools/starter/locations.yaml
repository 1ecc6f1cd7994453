# A location is a row of cards. All read its own text; only an agent who steps on a card reads that.
locations:
  square:
    title: The square
    x: 30  # its place on the plan, from 0 to 100
    y: 60
    art: square  # art/square.svg: 200 wide for this card and for each card below, and 340 high
    description: A clock tower, a watchman at his box, and a stone plaque on a wall.
    text: The hands stand at five to twelve, and the pigeons are getting anxious.
    cards:
      watchman:
        back: A watchman  # all see the back
        title: The watchman
        text: The clockmaker has locked himself out, he says, and left the key with a sensible man.
        gist: The watchman has the key of the tower.  # what a reader can tell the others with a tap
        tests:  # winning either closes both
          - label: Talk him round
            skill: charm
            shields: {normal: 3}  # each hit breaks one
            success: give brass-key
          - label: Take it from him
            skill: force
            shields: {normal: 2, skull: 2}  # skull shields hit back
            success: give brass-key
      plaque:
        back: A stone plaque
        title: The plaque
        text: “Begun in 1407, and three years in the making.”
        gist: The clock was begun in 1407 and took three years.

  workshop:
    title: The clockmaker's shop
    x: 70
    y: 75
    text: Forty clocks, all of them right.
    cards:
      clockmaker:
        back: A man with his head in his hands
        title: The clockmaker
        text: “I set the lock to the year she was finished. Then I thought, who could forget that?”
        gist: The lock is set to the year in which the clock was finished.
      kettle:
        back: A stove
        title: The kettle
        text: There is time for one cup, if you are hurt.
        choices:
          - label: Have tea (2 LP to all here)
            cost: 1 tu
            do: [{for: here, do: lp +2}]

  tower:
    title: The tower
    x: 45
    y: 25
    hidden: true  # until something opens it
    text: Iron wheels as tall as a door, and not a sound.
    cards:
      gears:
        back: The great wheel
        title: The gears
        text: Somebody has jammed an umbrella in them. It is of a kind not yet invented.
        gist: An umbrella is jamming the gears.
        once: true  # stays won if the group leaves and comes back
        tests:
          - label: Work it loose
            skill: [deftness, force]  # an agent rolls its better one
            shields: {normal: 4, time: 1}  # a time shield costs 1 TU after each roll that leaves it
            success: set gears-free
      pendulum:
        back: A padlocked pendulum
        sealed: gears-free  # nobody can step here without the token
        title: The pendulum
        text: A chain holds it, and the lock has four numbered rings.
        gist: The pendulum's lock wants four digits.
        puzzle:
          question: Which four digits?
          answers: [1410]
          clues: [plaque, clockmaker]  # bots, and `check`, must see these before they answer
          hints: [Ask the clockmaker., Read the plaque in the square., It is 1407 + 3.]
          wrong: tu -1
          success: end noon
