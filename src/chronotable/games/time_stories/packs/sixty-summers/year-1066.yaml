locations:
  square-now:
    title: The square, 1066
    x: 74
    y: 60
    art: square-now
    description: >-
      Night, and a comet over a broken dome. A judge sits on his luggage. The pool is dry and
      cracked. A bare patch of earth, a wall with seven small faded handprints, a young man sighting
      along a stick, and a white racing camel.
    text: >-
      Your knees hurt. All round you Sepidab is tying itself into bundles by the light of the comet.
      You and these others have lived in one small town for sixty years without once sitting down
      together, and you all know why.
    arrive:
      - {if: planted, then: replace no-tree with plane-tree}
    cards:
      judge:
        back: A judge, on his luggage
        title: The qadi
        text: >-
          “There is still a stream. It goes into Bahram's garden, and he has a deed that says it
          should. Everyone's grandfather says there was another deed. Bring me that, with something
          to prove it genuine, and I will rule before dawn.

          “It was burnt in the year of the star, I believe. So.”
        gist: The judge needs the true deed, burnt in 1006, and a proof that it is genuine.
        once: true
        tests:
          - label: Plead the town's case
            skill: tongue
            who: team has old-deed and (team has log-book or team has seal-print)
            shields: {normal: 6}
            success: [set ruled, give verdict]
      dry-pool:
        back: The dry pool
        title: The keeper of the water
        text: >-
          She has inherited the post, and sits by the empty pool from a sense of duty.

          “Old Karim always said there was a whole river under the mountain. He'd have reached it,
          too, if he hadn't spent his life digging for that child. Sohrab still lives at the yard.
          Here, have my stick. I'm not going.”
        gist: There may be a river under the mountain. Ask Sohrab at the well-digger's yard.
        read: give stick
      no-tree:
        back: The middle of the square
        title: No shade
        text: >-
          A patch of bare earth, as it has always been. It is the one spot in town that nobody has
          ever built on or dug up.

          You have often thought that somebody should have planted a tree here.
        gist: Nobody has ever dug here. Somebody should have planted a tree, sixty years ago.
      wall:
        back: A wall with handprints
        title: The counting wall
        text: >-
          Seven small hands, in dyer's blue. One has a bent little finger. You take the long way
          round to avoid this wall, all of you, by different streets.

          You put your own hand over your own hand, and remember.
        gist: We were playing hide-and-seek when the star came, and we forgot to look for Mahi.
        read: give confession
      student:
        back: A young man, looking up
        overlays: {art: omar-gone, if: team has omar, back: Where the young man stood}
        title: Omar
        text: >-
          “It has moved a hand's breadth since yesterday. Everyone says it means the death of a
          king, but somewhere a king is always dying. I only stopped here for a drink.

          “Have you a problem? With weights in it, or angles? I get low when I've nothing to work
          out.”
        gist: Omar will join us if we can interest him. He is good with weights and pulleys.
        tests:
          - {label: Interest him, skill: tongue, who: not team has omar, shields: {normal: 3}, success: recruit omar}
      camel:
        back: A racing camel
        title: The governor's courier
        text: >-
          One saddle free, and he leaves now. He could have Omar in Nishapur by Friday.

          It would meet the letter of your orders. It would also leave nine hundred people on the
          salt, and a boy of seventeen knowing that he got the seat.
        gist: We could send Omar off alone and abandon the town. It would not end well.
        choices:
          - {label: Put Omar on the camel, needs: team has omar and not sent-once, do: end poet}
          - {label: Buy the courier's water, needs: not team has waterskin, cost: 2 coppers, do: give waterskin}
    spares:
      plane-tree:
        back: An enormous tree, which has always been there
        overlays: plane-tree
        title: The Children's Plane
        art: tree
        description: A huge plane tree fills the square, with the comet behind its branches.
        text: >-
          It is ninety feet high. You were married under it. Nobody else has noticed anything, and
          they are shocked to see people of your age going at its roots with a spoon.
        gist: Our tree has grown. The jar is under its roots.
        once: true
        tests:
          - label: Dig up the jar
            skill: muscle
            who: not team has old-deed
            shields: {normal: 4}
            success: give old-deed

  yard-now:
    title: Karim's yard, 1066
    x: 62
    y: 36
    art: yard-now
    description: >-
      The same yard by night, with the vine dead. A very old man, an empty loom, a collapsed
      windlass, a grave with a pick on it, and a hillside pocked with hundreds of shafts.
    text: Nobody has asked you not to come here. That has been the worst of it.
    cards:
      sohrab:
        back: A very old man
        title: Sohrab
        text: >-
          “You took sixty years to walk up the lane.” He moves along the bench.

          “He knew you'd been playing. He never said, because you were children. He searched every
          tunnel but the old dry one, since she had no lamp and was afraid of the dark. He left a
          message, in case anyone ever found her.”
        gist: Karim never searched the old dry gallery. He left a message for Mahi.
        read: give message
      empty-loom:
        back: An empty loom
        title: Roya's loom
        text: >-
          She finished the wedding carpet, all four signs, and then she sold it to the first person
          who passed. It is an awning in the bazaar now.

          Scratched on the frame is a child's height, at one, two, three, up to ten. Above that Roya
          went on, guessing.
        gist: The finished carpet is an awning in the bazaar.
      old-windlass:
        back: A broken windlass
        title: The way down
        text: >-
          Ninety feet, and you are seventy. The wooden axle has rotted through. There was an iron
          one once, but it was sold; unless somebody hid it first.

          Or a clever person might do something with a counterweight.
        gist: To go down the shaft we need the iron axle, hidden in 1006, or Omar's help.
        once: true
        tests:
          - label: Rig Omar's counterweight
            skill: [muscle, nimbleness]
            who: team has omar
            shields: {normal: 6}
            success: [open gallery, travel to gallery free]
        choices:
          - label: Fetch the axle from under the kennel, and go down
            needs: axle-hidden
            limit: none
            do: [open gallery, travel to gallery free]
      grave:
        back: A grave
        title: Karim's grave
        text: >-
          He asked for a shallow one, having been down enough. His pick is stuck in the top, and the
          ground has set round it like iron.
        gist: Karim's pick is here, stuck fast.
        tests:
          - {label: Draw it out, skill: muscle, who: not team has pick, shields: {normal: 3}, success: give pick}
      shafts:
        back: A hillside full of holes
        title: Two hundred and twelve shafts
        text: >-
          From the air, the Agency took them for an irrigation scheme. He dug one wherever he
          thought he had heard something.

          At the nearest, a cold draught is blowing outwards. It smells, very faintly, of wet stone.
          Air that comes out must get in somewhere.
        gist: >-
          A damp draught blows from the tunnels. There must be another way out, beyond the mountain.

  bazaar-now:
    title: The bazaar, 1066
    x: 61
    y: 80
    art: bazaar-now
    description: >-
      The same vault, half fallen and drifted with sand. Broken pots, a burnt red carpet hung as an
      awning, a man with a waterskin, an empty brick niche, and two men with sacks.
    text: It has got much smaller. Most of the shutters are down, and the sand has taken a stall.
    cards:
      shards:
        back: Broken pots
        title: The potter's grandson
        text: >-
          He is smashing the stock so that nobody else can have it, but the blue glazed jars keep
          bouncing. “Grandfather's. You could bury one for a century. He sold them for three
          coppers, the old fool.

          “Help me with these and I'll pay you.”
        gist: The potter's glazed jars of 1006 last for ever. Smashing pots pays 3 coppers.
        tests:
          - {label: Smash pots, skill: muscle, shields: {normal: 2}, success: coppers +3}
      awning:
        back: A carpet, hung as an awning
        title: A wedding carpet
        art: carpet-now
        description: >-
          A faded carpet whose top half is burnt away. Below the burn is a bird, feet in the air.
          Below that is a jug, mouth downwards.
        text: >-
          It has kept the sun off a kebab stall for fifty years, and one end has been on fire. You
          would know Roya's red anywhere.

          Two signs are left. Whoever hung it up was not looking at it.
        gist: >-
          Half of the carpet is left. It hangs upside down, with a bird next to the burnt part and
          then a jug.
      water-seller:
        back: A man with a waterskin
        title: The water-seller
        text: >-
          “From Bahram's own sluice. His sons sell it to me over the wall. The old man doesn't know;
          he just sits there telling the pigeons about his childhood. He'll tell anybody anything,
          if they'll only stop and listen.”
        gist: Old Bahram will tell anything to a listener. Water costs 2 coppers.
        tests:
          - label: Remind him who wiped his nose
            skill: tongue
            who: not team has waterskin
            hits: 2
            success: give waterskin
        choices:
          - {label: Buy water, needs: not team has waterskin, cost: 2 coppers, do: give waterskin}
      niche:
        back: An empty niche
        title: The scribe's niche
        text: >-
          He died the year after the star, of a fall, shortly after a visit from the steward. They
          never found his register. There are about nine hundred bricks, and he might have told
          somebody which, when he was alive.
        gist: The scribe's register is behind one of these bricks. He could tell us which in 1006.
        tests:
          - label: Try every brick
            skill: nimbleness
            who: not team has seal-print
            shields: {normal: 7, time: 1}
            success: give seal-print
        choices:
          - label: Pull the third brick from the left
            needs: seen scribe and not team has seal-print
            secret: true
            do: give seal-print
      looters:
        back: Two men with sacks and knives
        title: Looters
        text: >-
          “Turn out your sleeves, grandad.” They are about nineteen. You knew their mothers, and
          their mothers' mothers, and several things about both.
        gist: Looters have cornered me. They can be shamed, thrashed or paid.
        padlock: true
        once: true
        tests:
          - {label: Name their grandmothers, skill: tongue, shields: {normal: 3, skull: 1}, success: coppers +4}
          - {label: Thrash them, skill: muscle, shields: {normal: 2, skull: 2}, success: coppers +4}
        choices:
          - {label: Pay them, cost: 1 coppers, do: release}
          - {label: Sit down until they get bored, cost: 1 tu, do: release}

  tower-now:
    title: The star roof, 1066
    x: 88
    y: 40
    art: tower-now
    description: >-
      The same roof under an enormous comet. People kneel and wail. A bleached panel studded with
      nails, an empty cage, a broken stair, and a lit window in the upper room.
    text: >-
      Hakim Yunus slept through the first hour of the new star, and a man in Cairo got the credit.
      Unless you have been meddling. Either way he is dead, and the roof is full of people waiting
      for the end of the world.
    cards:
      wailers:
        back: People, wailing
        title: The end of the world
        text: >-
          They have given away their goods and are annoyed that it is taking so long. “You saw the
          other star, old ones. What did it mean?”

          Calm them, and they would go down and hold up the caravan with their unpacking.
        gist: Calming these people would delay the caravan by 4 TU.
        once: true
        tests:
          - label: Say that it meant nothing; it was only beautiful (gains 4 TU)
            skill: tongue
            shields: {normal: 6}
            success: tu +4
      nails:
        back: A panel full of nails
        title: What is left of the chart
        art: nails
        description: >-
          A bare panel, its hanging ring at the bottom. Nails make four shapes. Top left, a cross of
          five. Top right, a square of four. Bottom left, a zigzag of five, with one big gold nail
          beside it. Bottom right, a hook of six.
        text: >-
          The sun has had the paint and all the names. It has fallen down at least once, and been
          put back by somebody with no astronomy. The morning after the star, Yunus melted his
          wife's earring and added one nail.
        gist: A gold nail marks the new star, beside a zigzag of five nails. The names are gone.
      empty-cage:
        back: An empty cage
        title: Where the lamp was
        text: >-
          He had a lamp that would burn all night. You remember Mahi with her nose through these
          bars, every time you came, looking at the red glass.

          She was afraid of the dark. She only went down there because she thought that you would be
          quick.
        gist: In 1006 there is a lamp here that burns all night. Mahi was afraid of the dark.
      broken-stair:
        back: A broken stair
        title: Nine steps, four present
        text: >-
          You used to take this in two jumps. The old lady upstairs hauls her meals up in a basket,
          and lets down a ladder only for people who know the word. She has never told anyone the
          word; not since she was seven.
        gist: The upper room takes a risky climb, or a word that Soraya chose in 1006.
        tests:
          - label: Climb, at your age
            skill: nimbleness
            who: not stair-climbed
            shields: {normal: 3, heart: 1}
            success: [set stair-climbed, move to upper-room]
        choices:
          - label: Call out “pomegranate”
            needs: seen soraya and not stair-climbed
            secret: true
            limit: visit
            do: [set stair-climbed, move to upper-room]
      upper-room:
        back: A lit window
        sealed: stair-climbed
        seal: The stair is broken.
        title: Soraya, aged sixty-seven
        text: >-
          “There you are. You were very odd that afternoon, all of you. You stood like old people.”
          She has worked out the rest by herself, and does not want to discuss it.

          “Here's Father's log, for the judge. That comet comes back, by the way. Every seventy-six
          years. Don't tell the boy; let somebody have the fun.”
        gist: Soraya gave me the log that will prove the deed.
        read: give log-book

  garden-now:
    title: The garden, 1066
    x: 88
    y: 82
    art: garden-now
    description: >-
      The same garden by lantern light, and still green. An old man in silk sits alone. The pigeon
      tower is empty. Two big men with staves, a table of fruit, and a sluice with a wheel where the
      box once stood.
    text: >-
      You can smell it from three streets away: wet earth. Behind this wall, all the water left in
      Sepidab is being spent on roses.
    arrive:
      - {if: befriended, then: replace empty-loft with full-loft}
    cards:
      old-bahram:
        back: An old man in silk
        title: Bahram, aged sixty-nine
        text: >-
          “Visitors! Is it about the water? My sons see to all that.” He has hold of your sleeve.

          “We had a box from Baghdad, you know. Father let me choose the numbers, the spring of the
          star. My years, my pigeons and my friends. He laughed and laughed. I never saw what was
          funny.”
        gist: Bahram is 69. In 1006 he set the box to his years, his pigeons and his friends.
        choices:
          - label: Show him the ruling, as a friend
            needs: befriended and ruled and team has verdict
            do: end eighth
      empty-loft:
        back: The pigeon tower
        title: No pigeons
        text: >-
          Inside, on a ledge, are eight pieces of halva, sixty years old, set out in a ring as if
          for a party.

          He might have been a different man if anyone had ever asked him to play. It would have
          taken about five minutes.
        gist: Bahram would be a different man if we had asked him to play in 1006.
      sons:
        back: Two big men with staves
        overlays: {art: sons-gone, if: sons-gone, back: Where the two men stood}
        title: Bahram's sons
        text: >-
          “When the town has gone, we'll have the land as well.” They have their grandfather's
          steward's eyes, which has been remarked on.

          They would have to stand aside for a court order. They would not have to do it nicely.
        gist: With the judge's ruling, we can force the sons away from the sluice.
        once: true
        tests:
          - label: Serve the ruling on them
            skill: [tongue, muscle]
            who: team has verdict
            shields: {normal: 4, skull: 3}
            success: set sons-gone
      feast:
        back: A table of fruit
        title: Supper for one
        text: >-
          Iced melon, cucumbers, a jug beaded with cold. It is laid every night with eight cups, and
          cleared every night with seven of them clean.
        gist: There is food and water here for the taking.
        choices:
          - {label: Eat and drink, limit: visit, needs: thirst >= 1, do: [thirst = 0, {for: here, do: lp +2}]}
      sluice:
        back: A sluice with a wheel
        sealed: sons-gone
        seal: The sons stand in front of it.
        title: The twelfth share
        text: >-
          One channel goes to the roses, and one to nine hundred people. The wheel has not been
          turned since the year of the star.
        gist: Turning this wheel sends the water to the town.
        tests:
          - {label: Turn the wheel, skill: muscle, shields: {normal: 5}, success: end by-law}
    spares:
      full-loft:
        back: The pigeon tower, suddenly noisy
        overlays: pigeons
        title: Four hundred pigeons
        text: >-
          Seven of them are named after you. On a ledge, on a cushion, are five knucklebones.

          It was only the one afternoon; after the star, none of you played again. But he has lived
          on it ever since, and he would do anything for you, if he had a paper to show his sons.
        gist: >-
          Bahram remembers us as friends. Show him the judge's ruling and he will open the sluice
          himself.
