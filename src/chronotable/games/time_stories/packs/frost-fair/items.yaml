items:
  gingerbread:
    title: Gingerbread bird
    text: A little wading bird with a currant eye. She only does the one shape.
    choices:
      - {label: Eat it (2 LP), needs: lp <= 2, cost: gingerbread, do: lp +2}
  mutton:
    title: Lapland mutton
    text: Ordinary mutton, burnt on a river. Any dog would sell its master for it.
  skates:
    title: Dutch skates
    text: First prize at skittles. Good for one dash a night, towing your friends.
    choices:
      - label: Skate to the menagerie (no TU)
        needs: at stairs or at city-road or at press or at tavern
        do: travel to menagerie free
  picklocks:
    title: Picklocks
    text: Rolled in a christening gown.
    powers:
      - {title: Picklocks, skill: deftness, dice: 1}
  boathook:
    title: Slake's hook
    text: You would rather it were used on people.
    powers:
      - {title: The hook, skill: force, hits: 1}
  whistle:
    title: Thrale's whistle
    text: “Blow it when you have a name, and I'll come. Wherever it is.”
  souvenir:
    title: Printed on the Ice
    agency: true
    text: >-
      A ticket with your real names on it, and the Agency's hourglass. Mrs Crake says that it was
      ordered years ago, to be left until called for. On the back: “You'll be short of time. I
      always was.” It adds 2 TU to each later run.
    triggers:
      - {on: start, do: tu +2}
  warrant:
    title: Order of release
    text: Signed by a magistrate who will be surprised to hear it. The ink is nearly dry.
  proof:
    title: The missing lines
    agency: true
    text: >-
      The foot of tomorrow's broadsheet: “NOW WILL YOU COME? I WAIT AT THE EEL POLE.”
    opens: midstream
  leaf-one:
    title: Signal book, top half of a leaf
    agency: true
    art: leaf-one
    description: >-
      Five flags. A is a white cross on red. D is yellow with a blue band across it. E is white with
      a blue upright bar. I is a black disc on yellow. L is a red diamond on white.
    text: One flag, one letter. Read away from the green pennant.
  leaf-two:
    title: Signal book, bottom half of a leaf
    agency: true
    art: leaf-two
    description: >-
      Five flags. N is a white X on blue. O is red and yellow, split corner to corner. R is a white
      square on blue. T is a black triangle on yellow. U is red and white quarters.
    text: Lately a kite. It still has a tail.
  coffee:
    title: Can of coffee
    text: On the boil since Christmas. The spoon stands up, and seems to be trying to get out.
  draught:
    title: Meakin's Reviver
    text: Two gallons. “For one elephant, or a bench of bishops.”
  shears:
    title: Surgeon's shears
    text: They go through felt and leather like gossip.
  mallet:
    title: Copper mallet
    text: The only thing to open a powder keg with. Copper strikes no sparks.
  crank:
    title: Sluice crank
    text: Three feet of bronze with a square end, stamped LONDON BRIDGE WATERWORKS.
  gate-key:
    title: Key of the water gate
    text: The parish locks Blackfriars stairs at dusk, to keep the fair from coming ashore.
  prayer-book:
    title: Tench's prayer book
    text: >-
      Inside the cover: “To Father, from Polly, who is going to see the ELEPHANT on Saturday at
      MIDNIGHT!!”
  countermand:
    title: A note for Gunner Tench
    text: “Put it out, Mr Tench. They came.”
  diary:
    title: A diary in two hands
    agency: true
    text: >-
      Neat blue: “Day 9,140. If they come, N. gets her head back. I have had it since she was nine.”

      Round brown, on the last page: “She never reads my side. I don't want it back, I want her to
      stop looking out of the window. Who would do the sums? Who would do the voices for Pip?
      Somebody tell her she could STAY.”
  coronet:
    title: Copper coronet
    text: >-
      Jam-pan copper and piano wire. The label says: “Mk 31. Won't reach home. Will throw a rider
      about six feet, into any wide-awake mind that is roomy enough.”
  skinful:
    title: A skinful
    kind: personal
    fleeting: true
    text: You love everybody, and there are two of each of them.
    powers:
      - {title: Feels nothing, resistance: 2}
      - {title: Sees double, skill: deftness, dice: -2}
  letter:
    title: A letter, never sent
    kind: returned
    text: >-
      “To the Controller. I went in on 9 January 1789, in midstream, at the last Frost Fair. The ice
      broke early. A rider can only be recalled from the spot where she arrived, and for twenty-five
      years that spot has been twelve feet above the bed of a river.

      “It has frozen again. It never will after this. I have tried asking nicely.”
  recall:
    title: The recall signal
    fleeting: true
    text: >-
      The crowd is safe, and the mission will succeed even if the TU run out. Go home now, or spend
      what is left on whoever did this.
    choices:
      - label: Close the mission and go home
        do: [{if: ice-empty, then: end dry-land, else: end wet-powder}]

allies:
  rahmat:
    title: Rahmat Ali
    text: >-
      Thirty-one years with the Dowager, from Sylhet by way of everywhere. He calls her Moti. She
      goes where he asks.
    powers:
      - {title: Used to heavy work, skill: force, dice: 1}
  bishop:
    title: Bishop the dog
    text: Yours until he meets somebody with more mutton.
    powers:
      - {title: Goes for the gaiters, skill: force, skulls: -1, dice: 1}
  parrot:
    title: The parrot
    text: >-
      “Agency, come in,” it says in your ear, in a tired woman's voice. People find it disarming.
    powers:
      - {title: Conversation piece, skill: charm, dice: 1}
