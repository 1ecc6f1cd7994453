# Mahi's trail. Each gift that she has in 1006 replaces one of the places where it ends.
locations:
  gallery:
    title: The dry gallery
    x: 61
    y: 19
    hidden: true
    art: gallery
    description: >-
      A low tunnel lit from a shaft. A ledge in the dark, chisel marks, a bent wooden prop, a puddle
      with a white fish in it, and three black openings with signs cut above them.
    text: >-
      The bucket sets you down in 1066, but nothing here has changed since 1006. In the dust, going
      away from you, on tiptoe, are the prints of two small bare feet.
    arrive:
      - {if: lit, then: replace dark-ledge with soot-mark}
      - {if: taught and lit, then: replace wrong-turn with right-turn}
    cards:
      dark-ledge:
        back: A ledge, where the daylight ends
        title: Forty paces
        art: shawl
        description: A small yellow shawl lies over something on the ground.
        text: >-
          She waited until the light went from the shaft, and then she could not find the footholds.
          She is sitting against the wall with her knees drawn up, under the yellow shawl. She is so
          much smaller than you remembered.

          Forty paces. If she had only had a lamp.
        gist: I have found Mahi. She died here in the dark. If only she had had a lamp.
        choices: &remember
          - label: Shut your eyes and think of her (to the square in 1006, no TU)
            limit: visit
            do: travel to square-then free
      chisel-marks:
        back: Chisel marks
        title: The other side of the wall
        text: >-
          One of Karim's search tunnels ends just behind this rock. You can see the point of his
          chisel, where it came through and he did not notice.

          A few blows would open it, and make a quick way up to the yard.
        gist: We could break through to a quick way back to the yard.
        once: true
        tests:
          - label: Break through (gains 2 TU)
            skill: muscle
            shields: {normal: 3}
            success: [{announce: It is a gentle slope with steps cut in it. He made them child-sized.}, tu +2]
      prop:
        back: A bent wooden prop
        title: DO NOT
        text: >-
          The two words are cut very deep, by a man who had to ask how they were spelled. The prop
          is bowed like a knee. There is something shiny wedged behind it, and the whole roof is
          ticking.
        gist: Pulling this prop would bring the roof down on all of us.
        choices:
          - {label: Pull out the prop, do: end buried}
      puddle:
        back: A puddle
        title: A white fish
        text: >-
          As long as a finger, with no eyes. It is living in a puddle the size of a tray, fed by one
          drip.

          Fish do not come from drips. Somewhere ahead there is a great deal of water.
        gist: A blind fish proves that there is a river further in. We can drink here.
        read: [thirst = 0]
      wrong-turn:
        back: Three openings
        sealed: lit
        seal: Her footprints do not come this far.
        title: The forks
        art: shawl
        description: A small yellow shawl lies over something on the ground.
        text: >-
          With a lamp, she went exploring. The tunnel forks, and forks again, and over each mouth is
          a sign: snake, jug, fish, moon, bird, goat.

          She chose the fish, of course; it is what her name means. It goes round in a ring. You
          find the shawl on her ninth time round, with the lamp set neatly beside it. If she had
          only known the way.
        gist: >-
          With the lamp she got as far as the forks, and died lost. She needs to know the four
          signs.
        choices: *remember
    spares:
      soot-mark:
        back: A ledge, with nobody on it
        overlays: soot-mark
        title: Nobody here
        art: handprint
        description: A small handprint in soot, with a bent little finger, and an arrow.
        text: >-
          There is no shawl. There is a smudge of lamp-black on the roof, and a place where somebody
          sat for a long time, and then got bored.

          The footprints go on.
        gist: She is not at the ledge. She had the lamp, and her footprints go on.
      right-turn:
        back: Three openings, and a trail
        overlays: trail
        title: Goat and moon
        art: handprint
        description: A small handprint in soot, with a bent little finger, and an arrow.
        text: >-
          Under the goat, a sooty handprint. Under the moon, another. Between them the footprints
          are in pairs, a yard apart, and it takes you a moment to see why.

          She was skipping.
        gist: She took the right turnings. Her trail leads on, deep into the mountain.
        read: open deep
        choices:
          - {label: Follow her (no TU), limit: visit, do: travel to deep free}

  deep:
    title: The hollow mountain
    x: 80
    y: 23
    red: true
    hidden: true
    art: deep
    description: >-
      A vast cavern hung with stone icicles. A cliff with a spike of rock at its edge, a sandy
      shelf, a shining blue river, a wall of piled rock, and far up on the right a thread of
      daylight.
    text: >-
      Bird, and jug, and then the walls go away. The noise that you took for your own blood is a
      river. It is a long way back from here.
    arrive:
      - {if: roped, then: replace drop with knot}
    cards:
      drop:
        back: The edge of a drop
        title: Ten fathoms
        art: shawl
        description: A small yellow shawl lies over something on the ground.
        text: >-
          She could see the water, and she was so thirsty. She tried to climb. From the edge you can
          make out a spot of yellow at the bottom, and a spark of red glass.

          There is a spike of rock just here that might have been made for tying a rope to.
        gist: She got this far, and fell. She needs a rope.
        choices: *remember
      camp:
        back: A sandy shelf
        sealed: won knot
        seal: It lies at the foot of the drop.
        title: Three days
        text: >-
          Three scratches on the wall. A heap of very small fish bones. A drawing of six people with
          stupid faces, and under it, in soot, the only word she could write, which is her name.

          She has taken the lamp with her. There is no shawl. You look everywhere, twice, and there
          is no shawl.
        gist: She camped here for three days, and went on. There is no shawl.
        read: [{for: everyone, do: lp +1}]
      river:
        back: The river
        sealed: won knot
        seal: It lies at the foot of the drop.
        title: Karim's river
        text: >-
          As wide as the square and as cold as a key. It runs straight at Sepidab until the last
          moment, and then turns away, through the mountain.

          You put your whole head in it.
        gist: The river is real, but it flows away from the town.
        read: [thirst = 0, {for: here, do: lp +2}]
      rock-wall:
        back: A wall of rock
        sealed: won knot
        seal: It lies at the foot of the drop.
        title: Eleven feet
        text: >-
          That is all there is between the river and the town's tunnel. It would take forty trained
          diggers a night, and there is not one left in Sepidab.

          Somebody has surveyed it. There is a neat chalk line, renewed many times, at the height of
          a grown woman's shoulder.
        gist: Forty diggers could turn the river to the town. A grown woman has been surveying it.
      daylight:
        back: A thread of light
        sealed: won knot
        seal: It lies beyond the foot of the drop.
        title: The way out
        text: >-
          Where the river leaves, there is a gap above the water about the size of a ten-year-old.
          You are not that size, and the current is strong. Beyond it, somebody's cockerel is
          crowing.
        gist: There is a tight, wet way out to the far side of the mountain.
        tests:
          - label: Squeeze through
            skill: [nimbleness, muscle]
            shields: {normal: 4, skull: 2}
            success:
              - announce: >-
                  Your plan says that there is nothing on this side but rock. As you watch, it
                  changes its mind.
              - plan green-valley
              - open valley
              - travel to valley free
    spares:
      knot:
        back: The edge of a drop, and a rope
        overlays: rope-down
        title: A granny knot
        text: >-
          Goat hair and silk, grey with age, tied to the spike with eleven knots one on top of
          another. It goes all the way down. There is nothing at the bottom but sand.

          It held her. It may hold you.
        gist: She got down safely on our rope. We can follow.
        once: true
        tests:
          - label: Go down the rope
            skill: [nimbleness, muscle]
            shields: {normal: 4, skull: 1}
            success: [{announce: "One after another, with remarks about knees, you reach the bottom."}]

  valley:
    title: The valley
    x: 90
    y: 8
    hidden: true
    art: valley
    description: >-
      A green valley before sunrise, full of apricot blossom. A girl stands with folded arms. There
      are three beehives, a haystack, a mill wheel, a bread oven and a huge jar. A scrap of yellow
      fringe hangs from under the lid of the jar.
    text: >-
      Orchards, a mill, a dozen houses, and the best-made water channels you have ever seen. None of
      it is in the Agency's records. It has been here for fifty years, since about ten minutes ago.
    cards:
      granddaughter:
        back: A girl with folded arms
        title: Somebody with a bent little finger
        text: >-
          “Are you the six idiots? Grandmother said you'd come out of the river one day. Shepherds
          found her, and took her to Herat, and she came back and built all this. She never went
          over the hill. She says it's not for her to go to you; that's not how it's played.

          “She heard you splashing. She's hiding.”
        gist: Mahi is alive. She heard us coming, and she is hiding somewhere in this picture.
        puzzle:
          question: Where is she?
          answers:
            - jar
            - in the jar
            - in a jar
            - inside the jar
            - hiding in the jar
            - she is in the jar
            - she's in the jar
            - she is hiding in the jar
            - she's hiding in the jar
            - huge jar
            - in the huge jar
            - in a huge jar
            - inside the huge jar
            - hiding in the huge jar
            - she is in the huge jar
            - she's in the huge jar
            - she is hiding in the huge jar
            - big jar
            - in the big jar
            - pickle jar
            - in the pickle jar
            - jar of pickles
            - pickles
            - in the pickles
            - pot
            - in the pot
            - jug
            - in the jug
          clues: [granddaughter, valley]
          hints:
            - Look at the picture of the valley. What did she always wear?
            - Something yellow has caught under a lid.
            - She is in the jar.
          wrong:
            - announce: “Cold,” says the girl. “Sixty years, and you still don't look properly.”
          success:
            - announce: >-
                Tahir, in a cracked voice, says: “Ninety-two.” He goes all the way to a hundred.
                Then you lift the lid.
            - replace granddaughter with found
      hives:
        back: Beehives and a haystack
        title: Not here
        text: >-
          Only bees, and a son-in-law, who says that he has been told to say nothing and is glad of
          the rest.

          “She has us all dig for an hour before breakfast. Forty of us, all trained. She won't say
          what for.”
        gist: She is not at the hives. She has trained forty diggers.
      mill:
        back: A mill wheel
        title: Nor here
        text: >-
          On a shelf inside the door stands a brass lamp with a red glass, lit.

          The miller says that it has never been allowed to go out. “She says some friends gave it
          to her, for no reason, on the very day she needed it. She's been thinking about that for
          sixty years. She has some questions.”
        gist: She is not in the mill. She still has the lamp.
      oven:
        back: A bread oven
        title: Warmer
        text: >-
          Not in the oven, which is lit. Six extra loaves are baked here every morning, in case of
          visitors, and given to the goats every night.

          They are extremely fat goats.
        gist: She is not in the oven. She has baked for us every day.
        read: [{for: here, do: lp +2}]
      pickles:
        back: A huge jar
        overlays: {art: jar-open, if: won granddaughter}
        title: Pickles
        text: >-
          So says the label, in fresh chalk. The lid will not lift. It gives a little, and then it
          is pulled back down.

          There are rules about this. You have to go to the girl and say where.
        gist: The jar says that it is pickles. Its lid is being held from inside.
    spares:
      found:
        back: Mahi
        overlays: mahi-found
        title: Mahi, aged seventy
        text: >-
          She is folded up at the bottom with her knees by her ears and a yellow rag round her
          shoulders. She looks at each of you in turn.

          “You forgot me,” she says. You say yes. You tell her about the star, and her father, and
          the two hundred and twelve shafts. It takes some time.

          She blows her nose. “Well, go on,” she says. “You have to say it, or it doesn't count.”
        gist: We have found Mahi. We have only to say so.
        instruction: true
        choices:
          - label: Give her Karim's message
            needs: team has message
            do:
              - announce: >-
                  You say it as Sohrab said it. He was not angry about the shaft. It was a very good
                  place.

                  She pulls the lid back on. You all study the blossom. After a while a voice inside
                  the jar says, “It was, wasn't it?”
          - label: Say “Found you”
            do: [{if: befriended, then: end all-in, else: end found-you}]
