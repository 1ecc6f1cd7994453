locations:
  rafters:
    title: The Rafters
    x: 68
    y: 28
    hidden: true
    art: rafters
    description: >-
      Blades of blue ice hang over black water. The sled's lamp shows a wide gap with a current
      pouring through it, a crack as narrow as a coffin, and a line of small shining creatures.
    text: >-
      The station dwindles to a spark. Over your heads the roof goes by, blade after blade, each as
      long as a street. Out here the knocking is all round you, and you can tell that it is being
      passed along.

      There are two ways up, and you need only one.
    cards:
      race:
        back: A wide gap, and a current
        overlays: {art: rafters-way, if: won race, back: A warm light above}
        title: The Stairs
        once: true
        text: >-
          The tide goes through here like a train. The sled will fit, if some of you fend off and
          somebody steers.
        gist: The wide way up takes Grip or Craft from all of us. Slow work costs extra TU.
        tests:
          - label: Take the sled through
            skill: [grip, craft]
            shields: {normal: 4, skull: 2, time: 1}
            success:
              - announce: The current lets go. Above you there is a light, the colour of a hand held over a torch.
              - open attic
      flue:
        back: A narrow crack
        title: The Flue
        text: >-
          One of you could be pushed up it with a line, and haul the sled round from above. It would
          be slow but certain. The ice would touch that one on every side: 3 LP, or 1 in a heated
          suit.
        gist: For 2 TU, one agent can send another up the crack. It costs that one 3 LP, or 1 if suited.
        choices:
          - label: Hold the line at the bottom
            needs: not won race
            cost: 2 tu
            do:
              - for: chosen
                do: {if: suited, then: lp -1, else: lp -3}
              - announce: For a long time the line only trembles. Then it is made fast.
              - open attic
      relay:
        back: A line of small lights
        title: The ones who knock
        once: true
        text: >-
          They are the size of saucers, and each is holding a stone. One listens to the ice, and
          turns, and knocks it to the next, all the way down to the station. They have no idea what
          it means. They only know that she kept saying it.

          The nearest has come up to your faceplate. If you can keep still, it may show you the way.
        gist: >-
          Small shining creatures are passing Noor's message along. With Nerve, they may show us a
          short cut.
        tests:
          - label: Keep perfectly still (gains 1 TU)
            skill: nerve
            hits: 2
            retry: false
            success:
              - announce: It taps your faceplate, very gently. Then they all light up in a row, along the slack water.
              - tu +1

  attic:
    title: The Attic
    x: 86
    y: 12
    hidden: true
    red: true
    art: attic
    description: >-
      A dome of ice, lit rose and gold. One wall is covered in dents, in pairs. Hundreds of shining
      creatures are packed into a ball against the roof, and one glove sticks out. A cutting torch
      lies on the sled.
    text: >-
      It is warm. That is the first thing. The floor is drifted with small grey shapes that have
      given all the heat they had, and more are coming in to take their places.

      As you rise into the room, the knocking stops.
    cards:
      dents:
        back: A wall of dents
        title: What she said
        text: >-
          For a yard or so it is the five letters, over and over, neat as knitting. Then the cold
          got into her, and she stopped calling the station.

          After that the dents come in twos, low down, as if on the wall beside a child's bed. Two,
          and room for a reply. Two, and room for a reply.
        gist: At the end Noor gave up her message, and only knocked twice, as she did for her daughter.
      huddle:
        back: A ball of light, and a glove
        title: The huddle
        text: >-
          They are packed round her a yard deep, and when you reach in, they tighten. They have kept
          her for nine days, and will not give her to just anybody. Her own kind would know how it
          goes on.

          One of them comes forward with a stone. Knock, it goes, on your helmet. Knock.

          They all lean in.
        gist: The creatures will not let go of Noor. One knocks twice, and they all wait for our reply.
        puzzle:
          question: What do you knock back?
          answers:
            - Who's there
            - Who is there
            - Whose there
            - Who's that
            - Who is that
            - Who is it
            - Who goes there
            - Knock knock who's there
          clues: bea, huddle
          hints:
            - It is the game that Noor played with her daughter at bedtime.
            - Say the two sounds aloud. It is the start of a very old joke.
            - It is WHO'S THERE?
          wrong:
            - announce: They wait a little. Then it tries again, more slowly. Knock. Knock.
          success:
            - announce: >-
                It takes a long time, with a fist and a spanner. When you finish, every light in the
                room goes out and comes on again.

                Then, raggedly, hundreds together, they knock what she always knocked next. N, O, O,
                R. And they open like a hand.
            - replace huddle with noor
            - replace torch with watchers
      torch:
        back: The sled's cutting torch
        title: The quick way
        text: >-
          They are mostly water. It would take about a minute, and they would not know to run. She
          would then need the warmer at once.
        gist: We could burn the creatures off her, if we have the warmer. It cannot be undone.
        choices:
          - label: Burn them off her (this cannot be undone)
            needs: team has warmer
            do:
              - announce: They do not run. The last one is still holding its stone.
              - set burnt
              - replace huddle with noor
              - replace torch with ashes
    spares:
      noor:
        back: A diver, frozen to the roof
        overlays: attic-noor
        title: Noor Halloran
        once: true
        text: >-
          There is frost on her eyelashes. You watch the dial on her chest for fifteen seconds, and
          it moves once.

          The ice has grown round her shoulders. It will take all of you.
        gist: Noor is alive, and frozen to the roof. Everybody can help to free her.
        tests:
          - label: Get her out of the ice
            skill: [grip, craft, nerve]
            shields: {normal: 7}
            success: replace noor with freed
      freed:
        back: Noor, in your arms
        overlays: attic-freed
        title: Four beats a minute
        text: She weighs nothing at all. The radio is beside you, and the station is listening.
        gist: Noor is free. With the warmer she will wake. Without it she may not.
        choices:
          - label: Warm her, and call the station
            needs: team has warmer
            do: {if: burnt, then: end silence, else: end home}
          - label: Take her home cold (she may never wake)
            needs: not team has warmer
            do: end cold
      watchers:
        back: Lights, waiting
        overlays: attic-watchers
        title: The night nurses
        text: They hang back in rows, smallest in front. One has put down its stone, and picked up your spanner.
        gist: The creatures are letting us take her.
      ashes:
        back: A torch, cooling
        overlays: attic-ashes
        title: Afterwards
        text: It is much darker now, and already getting cold.
        gist: The creatures are gone.
