locations:
  square-then:
    title: The square, 1006
    x: 25
    y: 60
    art: square-then
    description: >-
      A golden afternoon under a turquoise dome. A girl in a yellow shawl balances by a brimming
      pool, where an old man watches a floating bowl. A bare patch of earth, big boys crouched by a
      wall with seven handprints, women with jars, and a donkey loaded with melons.
    text: >-
      Nothing hurts. You had forgotten that. Water is running in every gutter as if it were worth
      nothing, and there, on the edge of the pool, on one leg, with her back to you, is Mahi.
    # She has a card for each thing that she lacks, so that none is named before it is found out.
    arrive:
      - {if: seen drop, then: [replace mahi with climbing, replace skipping with climbing]}
      - {if: seen wrong-turn, then: [replace mahi with skipping, replace fearless with skipping]}
      - {if: seen dark-ledge, then: replace mahi with fearless}
    cards:
      mahi:
        back: A girl in a yellow shawl
        title: Mahi, aged ten
        text: >-
          “Why are you all looking at me like that? We're playing at sunset, and I've thought of the
          best place. You'll never find me.”

          You tell her not to. You tell her everything. It slides off her like water, as Abara said
          it would. She might take a present, if it were exactly what she lacked. To know that, you
          would have to go down her shaft in 1066, and find her.
        gist: We cannot stop Mahi. If we find her in 1066, we may learn what present she needs.
      timekeeper:
        back: An old man watching a bowl
        title: The keeper of the water
        text: >-
          Each time the bowl sinks, he shouts, and the stream is turned into somebody else's field.
          “Eleven shares for the town and one for the landlord. It's in the deed. The steward has
          just borrowed it, to have it dusted.”

          He has a spare bowl, and is nearly asleep.
        gist: >-
          The deed gives the town eleven shares of twelve. The landlord's steward has just borrowed
          it.
        tests:
          - label: Borrow the spare bowl
            skill: nimbleness
            who: not team has bowl
            hits: 2
            success: give bowl
            failure: trouble +1
      bare-patch:
        back: A patch of bare earth
        title: Where nothing is
        text: >-
          Every house in town will be rebuilt, searched or flooded in the next sixty years. But
          nobody in Persia would dig up a plane tree. If there were one here, whatever lay under it
          would be safe.
        gist: With the deed, a jar and a sapling, we could bury the deed here under a tree.
        once: true
        tests:
          - label: Bury the deed in the jar, and plant the tree
            skill: muscle
            who: team has fresh-deed and team has jar and team has sapling
            shields: {normal: 4}
            success:
              - announce: >-
                  You stamp the earth down and water it from a shoe. All at once you remember
                  falling out of this tree, at fourteen.
              - take fresh-deed
              - take jar
              - take sapling
              - set planted
      big-boys:
        back: Big boys, playing by a wall
        title: The knucklebone kings
        text: >-
          They are thirteen, and terrible. You know that one will be a saint and two will be hanged,
          and it does not help at all.

          They are playing against your wall, the one with your seven handprints, where the seeker
          counts.
        gist: The big boys have the best knucklebones in town. We could win them or take them.
        once: true
        tests:
          - label: Play them for the bones
            skill: nimbleness
            shields: {normal: 4}
            success: [give knucklebones, coppers +1]
          - label: Fight them
            skill: muscle
            shields: {normal: 2, skull: 2}
            success: [give knucklebones, give sling, trouble +1]
      mothers:
        back: Your mothers
        title: Your mother
        text: >-
          She is twenty-nine. She has flour on her ear. She asks what on earth is the matter, and
          you find that you have got hold of her round the waist and cannot let go.
        gist: Our mothers are here. It is hard to leave, but they know all the gossip.
        padlock: true
        once: true
        tests:
          - label: Say that it's nothing, and let go
            skill: tongue
            shields: {normal: 2}
            success: draw gossip
        choices:
          - label: Stay a little
            cost: 1 tu
            do: [release, trouble = 0, coppers +2, draw gossip, draw gossip]
      melons:
        back: A donkey with melons
        title: The melon man
        text: >-
          “Three coppers to whoever unloads her. Careful of the back end.”

          He grows them beyond the town, he says, but not beyond the mountain. Nobody goes there.
          It's all dry rock, though you can hear a river in it if you lie down.
        gist: Unloading melons pays 3 coppers. A river can be heard inside the mountain.
        tests:
          - {label: Unload the melons, skill: muscle, shields: {normal: 2, skull: 1}, success: coppers +3}
    spares:
      fearless:
        back: A girl in a yellow shawl
        title: Mahi, who is not afraid
        text: >-
          “Of the dark? Me? That was when I was nine.” She changes legs. “Anyway, I shan't be there
          long. You'll give up, and then I'll come out.”

          The only lamp in town that would last a night is on the star roof.
        gist: Mahi would take a lamp. The only one that burns all night is on the star roof.
        choices:
          - label: Give her a lamp
            needs: team has lamp and not lit
            do:
              - announce: >-
                  “For me? It's not even dark.” It goes under the shawl. Sixty years away, under the
                  mountain, something shifts.
              - take lamp
              - set lit
              - replace dark-ledge with soot-mark
      climbing:
        back: A girl in a yellow shawl, skipping
        overlays: skipping-rope
        title: Mahi, who knows the way
        text: >-
          “Goat and moon and bird and jug,” she says, to save you asking. “And I can climb anything.
          I've only ever fallen off four things.”

          Her skipping rope is five feet long. There are longer ones in the bazaar, and in her
          father's yard.
        gist: Mahi would take a long rope. The bazaar has some, and so has her father's yard.
        choices:
          - label: Give her a rope
            needs: team has rope and not roped
            do:
              - announce: She winds it round her middle and says that now she is as fat as Parviz.
              - take rope
              - set roped
              - replace drop with knot
      skipping:
        back: A girl in a yellow shawl, skipping
        overlays: skipping-rope
        title: Mahi, with a lamp
        text: >-
          It clanks when she jumps. “You keep going away and coming back with red eyes,” she says.
          “Is it a game? Can I be in it?”

          She will not listen to directions. But she has never in her life forgotten a skipping
          rhyme.
        gist: Mahi would remember the four signs if we made them into a skipping rhyme.
        puzzle:
          question: >-
            Which four signs mark the safe way under the mountain, in order? Diggers use six: bird,
            fish, goat, jug, moon and snake.
          answers:
            - goat moon bird jug
            - goat moon bird and jug
            - goat moon bird jar
            - goat then moon then bird then jug
            - goat crescent bird jug
            - ibex moon bird jug
            - goat and moon and bird and jug
          clues: [karim, roya, awning]
          hints:
            - Her father knows the way, and her mother is weaving it. Visit the well-digger's yard in 1006.
            - The finished carpet hangs in the bazaar in 1066. Each year shows half.
            - It is read in the order it was woven, and in 1066 it hangs upside down.
            - Goat, moon, bird, jug.
          wrong: tu -1
          success:
            - announce: >-
                “Goat and moon and bird and jug, who's that hiding in the rug?” She skips it twice
                round the pool, and has it for life.
            - set taught
            - replace wrong-turn with right-turn

  yard-then:
    title: Karim's yard, 1006
    x: 14
    y: 32
    art: yard-then
    description: >-
      A yard under the mountain, with a vine. A man in a white padded cap, a woman at a loom with a
      half-made red carpet, a wooden windlass, a youth beside a coil of rope, and the round mouth of
      a shaft.
    text: >-
      Mahi's house. The town's water comes from the mountain through nine miles of tunnel, and her
      father is the only one who knows it all. He wears white to work, to save trouble if it falls
      in.
    cards:
      karim:
        back: A man in white
        title: Master Karim
        text: >-
          “This channel has sixty years in it, no more. But there's a real river behind, and I have
          found the way: four forks, and a sign cut at each. Next spring I'll break through.

          “Which signs? Ask my wife's carpet. First woven, first walked.” He will never dig that
          tunnel. He is about to be busy.
        gist: >-
          Four signs lead to a river under the mountain. They are in his wife's carpet, in the order
          woven.
      roya:
        back: A woman at a loom
        title: Roya
        art: carpet-then
        description: >-
          A carpet on the loom, woven from the bottom up and half done. The lowest figure is a goat.
          Above it is a crescent moon. Above that are bare threads.
        text: >-
          “From the bottom up, a finger's breadth a day. No, I shan't tell you what comes next; he
          only tells me one at a time.” There are two signs so far, and room for two more.

          “It's for Mahi's wedding. If you see her, say that she's to be in by dark.”
        gist: The carpet is woven from the bottom up. So far it shows a goat, then a moon.
      new-windlass:
        back: The windlass
        title: The spare axle
        text: >-
          Solid iron, and worth more than the house. You remember the day it was sold, with
          everything else, to pay for more digging.

          There is a hollow under the dog's kennel that only children know about.
        gist: If we hide the spare axle now, it will still be here in 1066.
        once: true
        tests:
          - label: Drag it under the kennel
            skill: muscle
            shields: {normal: 4}
            success: set axle-hidden
      apprentice:
        back: A youth with a rope
        title: Sohrab, the apprentice
        text: >-
          Fourteen, and in love with the ropemaker's daughter, which is why the yard has so much
          rope. “Past the fourth fork there's a drop, the master says. Ten fathoms. I'm not to lend
          this to anyone.”

          He is gazing towards the bazaar.
        gist: >-
          There is a drop of ten fathoms beyond the forks. Sohrab has rope, and so has the bazaar.
        tests:
          - label: Walk off with a coil
            skill: nimbleness
            who: not team has rope and not roped
            shields: {normal: 4, special: 1}
            special: trouble +1
            special_text: Makes 1 trouble
            success: give rope
      open-shaft:
        back: The mouth of a shaft
        title: The best place
        text: >-
          Cool air, and footholds just the right distance apart for a child. There is a lid. Eleven
          teams of agents have nailed it down, and you can see all their nail holes.

          It would waste your time, and she would go down the next one.
        gist: This is where she will hide. Nailing it shut has never worked.
        choices:
          - label: Nail it down anyway
            cost: 1 tu
            do:
              - say: >-
                  Twelve sets of holes. Under the lid, one of the other teams has left a purse and a
                  note. “We couldn't either. Try packing for her.”
              - coppers +3

  bazaar-then:
    title: The bazaar, 1006
    x: 12
    y: 78
    art: bazaar-then
    description: >-
      A vaulted street striped with sunbeams. Stalls of blue pots, coils of rope and trays of
      sweets, a scribe in his niche, and a monkey on a pole.
    text: >-
      From down here the bazaar is mostly knees and smells. Everything costs a copper or two, and
      everything is wonderful.
    cards:
      potter:
        back: Blue pots
        title: The potter
        text: >-
          “Unglazed for water, glazed for secrets. Put paper in a plain pot and in ten years you
          have soup. What do children want with a sealed jar? No, don't tell me. Is it alive?”
        gist: Only a glazed jar will keep paper underground. It costs 3 coppers, or some work.
        tests:
          - label: Tread his clay for it
            skill: muscle
            who: not team has jar
            shields: {normal: 5}
            success: give jar
        choices:
          - {label: Buy a jar, needs: not team has jar, cost: 3 coppers, do: give jar}
      ropemaker:
        back: Coils of rope
        title: The ropemaker's daughter
        text: >-
          “Four coppers. Or tell me why that boy from the well-digger's comes in every day, goes
          red, and buys rope.”

          You danced at their wedding. You could tell her the names of all their children.
        gist: Rope costs 4 coppers, or a little matchmaking.
        tests:
          - label: Explain about Sohrab
            skill: tongue
            who: not team has rope and not roped
            shields: {normal: 4}
            success: give rope
        choices:
          - {label: Buy a rope, needs: not team has rope and not roped, cost: 4 coppers, do: give rope}
      sweets:
        back: Trays of sweets
        title: Auntie Halva
        text: >-
          “The landlord's boy was here, with a servant to hold his change. Bought eight pieces.
          Stood over there watching you lot play for an hour, and then took them all home again.

          “He's never so much as held a knucklebone.”
        gist: The landlord's boy longs to play with us. He has never held a knucklebone.
        choices:
          - {label: Buy halva, needs: not team has halva, cost: 1 coppers, do: give halva}
      scribe:
        back: A scribe in a niche
        title: The scribe
        text: >-
          He is upset enough to talk to children. “The steward wants a new water deed, with the
          shares the other way round. I refused. He'll find somebody, and burn the true one tonight.

          “Well, it's all in my register, and that goes behind the third brick from the left, where
          it always does.”
        gist: >-
          The steward will burn the true deed tonight. The scribe hides his register behind the
          third brick.
      vizier:
        back: A monkey with a grabbing look
        overlays: {art: monkey-gone, if: team has monkey, back: The monkey's perch}
        title: The Vizier
        text: >-
          He has your cap, your hair and one of your ears. His owner has been trying to lose him
          since Isfahan, and is tiptoeing away.
        gist: A monkey has got hold of me. He might be won over.
        padlock: true
        once: true
        tests:
          - {label: Out-monkey him, skill: nimbleness, shields: {normal: 3}, success: recruit monkey}
        choices:
          - {label: Give him halva, cost: halva, do: [release, recruit monkey]}
          - {label: Scream, do: [release, trouble +1]}

  tower-then:
    title: The star roof, 1006
    x: 38
    y: 34
    art: tower-then
    description: >-
      A flat roof above the town, late in the day. A man with an astrolabe, a dark blue star chart
      on the wall, a brass lamp with red glass in a cage, a stair to a wind tower, and a small girl
      with a big book.
    text: >-
      Hakim Yunus has watched the sky for thirty years, and everything in it has been discovered by
      somebody in Cairo. Tonight he plans to get an early night.
    cards:
      yunus:
        back: A man with an astrolabe
        title: Hakim Yunus
        text: >-
          “A new star. Tonight. Brighter than Venus. Children, the heavens do not have new stars;
          that is the point of them.” But his hand has begun to shake.

          “Where? If I were looking at the very spot, I should be first in the world. I'd give my
          lamp for that.”
        gist: >-
          He will give us his lamp if we tell him in which constellation the new star will appear.
        puzzle:
          question: In which constellation will the new star appear?
          answers: [Wolf, in the Wolf, Wolf constellation, constellation of the Wolf, Lupus, in Lupus]
          clues: [chart, nails]
          hints:
            - He marked the place afterwards. Visit this roof in 1066.
            - The paint has gone, but the nails keep their shapes. Compare them with the chart.
            - The panel has been put back upside down. The gold nail is by a zigzag of five.
            - It is the Wolf.
          wrong: tu -1
          success:
            - announce: >-
                He swings the astrolabe to the south and stands there, four hours early, not
                blinking. “Take it,” he says. “Take the lamp.”
            - {if: not lit, then: give lamp}
      chart:
        back: A painted star chart
        title: The southern sky
        art: chart
        description: >-
          Four constellations. Top left, the Scorpion, a hook of six stars. Top right, the Wolf, a
          zigzag of five. Bottom left, the Altar, a square of four. Bottom right, the Centaur, a
          cross of five.
        text: Lapis on a cedar panel, with a silver nail for every star.
        gist: >-
          The chart names a hook (Scorpion), a zigzag (Wolf), a square (Altar) and a cross
          (Centaur).
      lamp-cage:
        back: A lamp in a cage
        title: The all-night lamp
        text: >-
          The only lamp in Sepidab that will burn for more than an hour. He keeps it locked up, with
          a string of bells on the door, because of children.
        gist: This lamp burns all night. Stealing it would be slow and noisy.
        tests:
          - label: Steal it
            skill: nimbleness
            who: not team has lamp and not lit
            shields: {normal: 7, special: 2}
            special: trouble +1
            special_text: Each makes 1 trouble
            success: give lamp
      wind-tower:
        back: A stair up the wind tower
        title: The top of the town
        text: >-
          From up here you could see the line of well-shafts marching to the mountain, and every
          back way in Sepidab. You are strictly forbidden to climb it. It is where you will all be
          standing tonight.
        gist: From the wind tower we could learn the short cuts, and save 3 TU.
        once: true
        tests:
          - label: Climb it (gains 3 TU)
            skill: nimbleness
            hits: 3
            failure: lp -1
            success:
              - announce: >-
                  Over the dyer's roof, through the bath-house, along the wall. How did you ever
                  forget?
              - tu +3
      soraya:
        back: A small girl with a big book
        title: Soraya, aged seven
        text: >-
          She does her father's arithmetic. “He witnessed the water deed, you know. He dated it by
          Saturn, to show off. You could check it in this log, if anybody ever said it was a fake.

          “I'm going to keep it for ever, upstairs. You can have it when I'm old, if you say
          ‘pomegranate’.”
        gist: >-
          The log can prove the deed's date. Soraya will give it up when she is old, if we say
          “pomegranate”.

  garden-then:
    title: The garden, 1006
    x: 38
    y: 82
    art: garden-then
    description: >-
      A walled garden with cypresses. A boy in a bulging silk coat stands alone. Five white pigeons
      sit on a round tower. A gardener with seedlings, a man in black at a brazier, and an iron box
      with three dials in a pavilion.
    text: >-
      You come in by the drain. The landlord is away, his steward is lighting a brazier on a warm
      afternoon, and somebody has been watching the drain hopefully for years.
    cards:
      boy:
        back: A boy in a silk coat
        title: Bahram
        text: >-
          “You're not allowed in here,” he says, moving over to make room. His coat coos. “That's
          Sultan. He lives in there; he doesn't get on with the others.

          “I know all your names. I know all the rules, too, of the hiding game. In case you were
          ever short of somebody.” You never once asked him.
        gist: >-
          Bahram keeps one more pigeon in his coat. He has no friends, and wants to be asked to
          play.
        once: true
        tests:
          - label: Hand him the knucklebones, and mean it
            skill: tongue
            who: team has knucklebones
            shields: {normal: 3}
            success:
              - announce: >-
                  He is terrible at it. He goes pink with joy. Sixty years of memories shuffle along
                  to make room for one more.
              - set befriended
      pigeon-tower:
        back: The pigeon tower
        title: Bahram's pigeons
        text: >-
          A tower built for ten thousand, and he is allowed only the ones you can see on top. A
          well-aimed stone would send them through the pavilion like a snowstorm, with the steward
          after them.
        gist: Five pigeons sit on the tower. Startling them would draw the steward away.
        tests:
          - label: Put them up
            skill: nimbleness
            who: not steward-out
            shields: {normal: 3}
            success: set steward-out
      gardener:
        back: A gardener
        title: The gardener
        text: >-
          “Roses are for people in a hurry. Now this is a plane. Does nothing for twenty years, and
          then it's there for a thousand. I'd give it to anybody who would carry six cans of water,
          and that's how I know I shall be keeping it.”
        gist: The gardener will give a plane sapling for some work.
        tests:
          - label: Carry the cans
            skill: muscle
            who: not team has sapling
            shields: {normal: 3}
            success: give sapling
      steward:
        back: A man in black, with a cane
        title: The steward
        text: >-
          He is waiting for the coals to be hot enough for parchment. He has a long cane and a clear
          view of the box, and he dislikes children, having been one briefly.
        gist: The steward watches the box. He must be lured away.
        tests:
          - label: Tell him the house is on fire
            skill: tongue
            who: not steward-out
            shields: {normal: 2, skull: 2}
            success: [set steward-out, trouble +1]
        choices:
          - {label: Release the monkey, needs: team has monkey and not steward-out, limit: visit, do: set steward-out}
      strongbox:
        back: An iron box
        sealed: steward-out
        seal: The steward is watching it.
        title: The box with three dials
        text: >-
          From Baghdad, and the only one in the province. Each dial runs from 0 to 9. The family set
          it this spring and will never tell a soul; not for sixty years, at least, when one of them
          may be past caring.
        gist: The deed is behind three dials. Old Bahram, in 1066, may let the number slip.
        puzzle:
          question: What are the three numbers?
          answers: ["960", nine six zero, nine six nought, nine six none, nine six oh, nine hundred and sixty]
          clues: [old-bahram, boy, garden-then]
          hints:
            - Ask Bahram in 1066 how he chose them.
            - Take sixty from his age. Count the pigeons in the picture, and talk to the boy.
            - He is nine. There are five on the tower and one in his coat. And how many friends has he?
            - It is 960.
          wrong: trouble +1
          success:
            - announce: The last dial does not need to be moved at all.
            - give fresh-deed
