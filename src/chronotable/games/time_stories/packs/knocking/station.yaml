locations:
  mess:
    title: The mess
    x: 44
    y: 44
    art: mess
    description: >-
      A dim steel room, with a clock at ten past four. A woman in uniform sits by a red box. A cook
      stands at a table laid for one. A plan of the station is stuck with pins, most of them near
      the top. A round window is black.
    text: >-
      You wake with your cheek on a table and somebody else's headache. Twenty people are sitting
      here in blankets. Nobody is talking.

      Then it comes, from behind the wall, at about the height of your ear. A spoon creeps a little
      way across a plate.
    cards:
      vasko:
        back: A woman with a red box
        title: Commander Vasko
        once: true
        text: >-
          The key is already in the box. “It opened a seam on Sunday. I have thirty people and a
          child in here. Nobody is to knock back; I will not have it encouraged.”

          She has buttoned her jacket wrong. “Tell me what it means and I might give you a few
          minutes. To stop, I would need a pulse.”
        gist: Vasko fires at six. If we can say what the knocking means, she may give us longer.
        tests:
          - label: Tell her what it says (gains 3 TU)
            skill: nerve
            who: located
            shields: {normal: 3}
            success:
              - announce: >-
                  She looks at the ceiling for a long time. Then she stands on a chair, and puts the
                  clock back.
              - tu +3
      cook:
        back: A place laid for one
        title: Pereira, the cook
        text: >-
          “Noor Halloran. Her line parted, and we searched for three days. Down and down, as far as
          the lamps would go. Where else would you look?”

          He moves her fork a quarter of an inch. “Her little girl is in the cabins. She is the only
          one of us who sleeps. Ask her why; I daren't.”
        gist: They searched downwards for the diver, Noor. Her daughter, in the cabins, is not afraid.
        read: give flask
      pins:
        back: A plan full of pins
        title: Where it has been heard
        text: >-
          A pin for every report. Last night it was in eleven places at once, so it is not a woman
          in a diving suit. Somebody has written that underneath, and somebody else has written
          THANK GOD.

          A note is tucked in the frame. “Listening room has it all on tape. Anand has half and
          Brisk has half, and they are not speaking.”
        gist: It knocks in eleven places at once. Two people in the listening room each have half of it.
      window:
        back: A black window
        title: The window
        text: >-
          No sun has ever been on this water. You cup your hands to the glass and see your borrowed
          face.

          On the outer sill there is a row of pebbles, all of a size, each worn flat at one end. The
          nearest pebble ought to be sixty miles below you.
        gist: Something has left pebbles on the outside sill, worn flat with knocking.
    arrive: {if: located, then: replace window with lit-window}
    spares:
      lit-window:
        back: A window full of lights
        overlays: mess-lights
        title: The window, again
        text: >-
          You know now which way to look. You put your cheek to the glass and look up, and there
          they are: small lights, a long string of them, going away towards the roof.

          The nearest takes a pebble from the sill and knocks twice. It waits for about as long as
          it would take to say two words. Then it puts the pebble back.
        gist: A string of lights leads up to the roof. One knocks twice, and waits for about two words.

  cabins:
    title: The cabins
    x: 24
    y: 52
    art: cabins
    description: >-
      A curved corridor under a blue night light. A small girl sits up in a bunk. A square of
      letters is crayoned on the wall. The next bunk is neatly made, with a book under its pillow.
      A tall locker is taped shut.
    text: >-
      Every door stands open, and every mattress has been dragged away from the outer wall. In the
      last cabin, one has been pushed up against it.
    cards:
      bea:
        back: A child in a bunk
        title: Bea Halloran, aged seven
        text: >-
          “It isn't Mum. It's too many. But they've got it from Mum, because sometimes they stop the
          long one and do our bedtime one.”

          She raps the blanket twice. “That's how it starts. Then I say my bit, and she says a name,
          and then it gets silly. Only I'm not allowed. So they just keep waiting.”
        gist: >-
          Bea says that they learned it from her mother. Their bedtime game starts with two knocks,
          and then Bea says her bit.
      crayon:
        back: Crayon on the wall
        title: How to talk through a wall
        instruction: true
        art: square
        description: >-
          Five numbered rows of five letters: ABCDE, FGHIJ, LMNOP, QRSTU and VWXYZ. A mitten points
          down the rows, and a spanner along the columns.
        text: >-
          It is drawn at the height of a child, in two people's writing.

          FIST FOR THE ROW, SPANNER FOR THE COLUMN. THAT MAKES ONE LETTER. WE DON'T NEED K.
        gist: Noor's code is a square of letters. A fist gives the row, and a spanner the column.
      bunk:
        back: A bunk, neatly made
        sealed: not has key-tag
        seal: For an agent who does not hold the key tag
        title: Noor's bunk
        text: >-
          Nobody has liked to strip it. There is something under the pillow, with a pencil in its
          spine, and it has been hidden from the doctor rather than from the child.
        gist: Noor kept a secret sketchbook. Only its holder can read it.
        read: give sketchbook
      locker:
        back: A locker, taped shut
        overlays: {art: cabins-locker, if: team has bar, back: An open locker}
        title: Effects of the deceased
        once: true
        text: >-
          The label is typed, all but the date. Through the vents you can see a party dress and a
          steel bar.
        gist: Noor's locker holds a steel bar that would help with Grip.
        tests:
          - label: Get it open
            skill: [craft, grip]
            who: not team has bar
            shields: {normal: 2}
            success: give bar

  listening:
    title: The listening room
    x: 64
    y: 52
    art: listening
    description: >-
      A room lined with grey wedges. A man and a woman in headphones sit at opposite ends, back to
      back. Between them is a dark screen with five empty boxes. Beyond is a reel of tape.
    text: >-
      There are two ears on the hull, one for low sounds and one for high, and a chair for each. A
      strip of tape has been stuck down the middle of the floor.

      Each side can be heard by only one agent. Send two, and a third to the screen.
    cards:
      anand:
        back: A man in headphones
        overlays: {art: listening-anand, if: located, back: A man who has turned round}
        sealed: not has sharp-trace
        seal: For an agent who has not heard the other side
        title: Anand, on the low ear
        text: >-
          “It was my watch when her line went. Greta said that anybody awake would have heard it.”
          He holds out the headphones without turning round.

          “It's only numbers. I've tried them every way. It is like listening to half of a telephone
          call.”
        gist: Anand hears only the dull knocks, and can make nothing of them alone.
        read: give dull-trace
      screen:
        back: A screen with five boxes
        title: The screen between them
        text: >-
          It stands exactly on the line, so neither will touch it. It will find any place on the
          divers' chart, if it is given the name.

          Five bursts on each side. Five boxes. Somebody must once have taught somebody to knock
          like that.
        gist: The knocking spells a place in five letters. We need both sides of it, and the code.
        puzzle:
          question: What word is being knocked?
          answers: [attic, in the attic, up in the attic]
          clues: dull-trace, sharp-trace, crayon
          hints:
            - You need the dull knocks, the sharp knocks, and something on a wall in the cabins.
            - Pair the bursts in order. The dull one is the row of the square, and the sharp one the column.
            - Row 1, column 1 is A. Row 4, column 4 is T, and that comes twice.
            - It is ATTIC.
          wrong: tu -1
          success:
            - announce: >-
                Everybody looks at the foot of the chart. The cross goes the other way, up and up,
                to a hollow in the roof half a mile from here. The divers call it the Attic.

                “She dropped her weights,” says Brisk. Anand has turned round. “She didn't sink,” he
                says. “Greta, she fell up.” The only way there is by sled, from the diving pool.
            - set located
            - replace screen with fix
      brisk:
        back: A woman in headphones
        overlays: {art: listening-brisk, if: located, back: A woman who has turned round}
        sealed: not has dull-trace
        seal: For an agent who has not heard the other side
        title: Brisk, on the high ear
        text: >-
          “I said a thing to him that I can't take back, so I haven't said anything else.” She lifts
          off the headphones. They have worn a groove in her hair.

          “It never varies. It never gets tired. I don't think that it knows what it's saying.”
        gist: Brisk hears only the sharp knocks. She thinks that the knocker does not understand them.
        read: give sharp-trace
      reel:
        back: A reel of tape
        title: The last dive
        text: >-
          Breathing. “There you are,” says a woman, to somebody. “Aren't you lovely. No, mind the
          line, that's...”

          A twang. Two clanks, like something heavy being let go. Then her voice gets quickly
          smaller, and she does not sound frightened so much as surprised.
        gist: Noor was talking to something when her line broke. Then she let go of two heavy things.
    arrive: {if: located, then: replace screen with fix}
    spares:
      fix:
        back: A screen with a bearing
        overlays: listening-fix
        title: The Attic
        text: >-
          A green cross winks in the roof of the world. The bearing is in your head now, and will
          stay there. Somebody has begun to pick the tape off the floor.
        gist: The knocking says ATTIC, a hollow in the ice above. We need the sled in the diving pool.

  infirmary:
    title: The infirmary
    x: 26
    y: 70
    art: infirmary
    description: >-
      A green-lit ward. A chart shows a falling line. A machine with red tubes is locked in a glass
      cabinet. A man sits bolt upright on a bed, with one arm reaching out. A quilted orange suit
      hangs on a hook.
    text: >-
      The sleeping pills ran out on the fifth day. It is quieter here, because the walls are padded,
      and so you feel it in your teeth instead.
    cards:
      chart:
        back: A chart with a falling line
        title: What the suit does
        text: >-
          A lost suit chills its diver until she hardly needs to breathe. That buys two days, and
          then she freezes. In the margin the doctor has worked out what it would take to last for
          nine: something warm, pressed against her, all over, all the time.

          Below that, underlined: DO NOT MOVE A COLD DIVER WITHOUT THE WARMER.
        gist: A lost diver could last nine days only if kept warm. She will not wake without the warmer.
      cabinet:
        back: A glass cabinet
        title: The blood warmer
        once: true
        text: >-
          After the business with the pills, the doctor changed the code. That was four days ago,
          and he has no idea what to.
        gist: The blood warmer is locked up. It takes Craft, or Grip and some cuts.
        tests:
          - label: Take the lock apart
            skill: craft
            shields: {normal: 5}
            success: [give warmer, replace cabinet with bare-cabinet]
          - label: Break the glass
            skill: grip
            shields: {normal: 2, skull: 2}
            success: [give warmer, replace cabinet with bare-cabinet]
      sleepless:
        back: A man reaching for your wrist
        overlays: {art: infirmary-asleep, if: won sleepless, back: A man asleep}
        title: Ferris, who looked
        padlock: true
        once: true
        text: >-
          His hand closes on you. “I put the lamp out and I looked. They were holding stones. They
          were so careful. They'd knock, and then they'd all lean in.”

          He is crying, without any fuss. “What do they want me to say?”
        gist: Ferris has hold of me. He saw them knock with stones, and then lean in and listen.
        tests:
          - label: Talk him to sleep
            skill: nerve
            shields: {normal: 2}
            success:
              - say: His fingers open one by one. You feel better for it yourself.
              - {for: here, do: lp +1}
        choices:
          - {label: Wait until he lets go, needs: not won sleepless, cost: 1 tu, limit: visit, do: release}
      undersuit:
        back: A quilted suit
        overlays: {art: infirmary-hook, if: suited, back: An empty hook}
        title: The heated suit
        text: >-
          There is one left. It is for work in narrow places, where the ice touches you on every
          side. It fastens down the back, so nobody can put it on alone.
        gist: There is one heated suit, for narrow ice. One agent must fasten another into it.
        choices:
          - label: Fasten the suit (+1 LP and maximum)
            do: {for: chosen, do: [set suited, max lp +1, lp +1]}
    spares:
      bare-cabinet:
        back: An empty cabinet
        overlays: infirmary-cabinet
        title: The empty cabinet
        text: There is a clean square in the dust. The warmer is lighter than you expected.
        gist: We have the blood warmer.

  plant:
    title: The plant room
    x: 62
    y: 70
    art: plant
    description: >-
      Pipes and ankle-deep water under a red lamp. A great valve wheel is furred with frost. A
      switchboard is dead. A round hatch is marked SEA, DO NOT OPEN.
    text: >-
      This is where the seam opened. The commander had the diving pool shut off afterwards, its air
      and its power both, so that nothing could come up through it. It will take both to launch
      anything.
    cards:
      valve:
        back: A frosted wheel
        title: Air to the pool
        once: true
        text: >-
          Only air pressure keeps the sea down in the pool. The wheel has frozen, and it kicks. Each
          time that you strike it, something outside politely strikes back.
        gist: The pool's air valve is frozen. It takes Grip, and it can hurt.
        tests:
          - label: Turn the wheel
            skill: grip
            shields: {normal: 3, skull: 2}
            success: [set aired, replace valve with open-valve]
      board:
        back: A dead switchboard
        title: Power to the pool
        once: true
        text: >-
          She did not throw the switch. She pulled out the wires, by the handful, and you are
          standing in water.
        gist: The pool's power must be rewired. It takes Craft.
        tests:
          - label: Rewire it
            skill: craft
            shields: {normal: 3, skull: 1}
            success: [set powered, replace board with live-board]
      hatch:
        back: A hatch marked SEA
        title: The outer hatch
        text: >-
          It is loudest here. It is just on the other side, low down, patient, like a child outside
          a bedroom.

          There is no lock chamber behind this door, only the ocean. You know that. Your hand is on
          the wheel all the same.
        gist: The hatch opens straight onto the ocean. Opening it would drown the station.
        choices:
          - {label: Let it in (this floods the station), do: end flooded}
    spares:
      open-valve:
        back: A wheel, turned
        overlays: plant-air
        title: The air is on
        text: A long breath goes away down the pipe, and your ears pop.
        gist: The diving pool has air.
      live-board:
        back: A lit switchboard
        overlays: plant-power
        title: The power is on
        text: Somewhere under your feet, lamps are coming on in an empty room.
        gist: The diving pool has power.

  pool:
    title: The diving pool
    x: 44
    y: 86
    art: pool
    description: >-
      A dark hall round a pool of black water. A winch holds a frayed line. One tag hangs on a board
      of hooks. A yellow sled hangs over the water. In a row of diving suits there is a gap.
    text: >-
      A hole in the floor, with the whole sea standing in it. Wet marks lead from the edge to the
      wall and back. They are about the size of saucers.
    arrive:
      - for: everyone
        do: {if: is teague, then: move to winch}
    cards:
      winch:
        back: A winch and a frayed line
        title: The other end
        text: >-
          Nine days ago the line came in with nothing on it. Somebody has since brought the missing
          piece back, and laid it on the deck, and tried to tie the two together.

          It is not any knot. It is what you might do if you had only ever seen one.
        gist: Something brought back the rest of Noor's broken line, and tried to mend it.
        read:
          - if: is teague
            then: [{say: Teague's hands remember the line going light. You cannot make them stop.}, lp -1]
      hooks:
        back: One tag on a hook
        sealed: not has sketchbook
        seal: For an agent who does not hold the sketchbook
        title: The key board
        text: >-
          The divers hang up a tag when they go out, and take it down when they come in. Nobody has
          been able to take this one down.
        gist: Noor's key tag is a reminder of the sled's code. Only its holder can see it.
        read: give key-tag
      sled:
        back: A yellow sled
        title: Noor's sled
        text: >-
          It seats four and a stretcher, and its canopy wants four digits. A label beside the keys
          says: NOOR, IT IS ON YOUR TAG. Under that, in pencil: and in my book.

          It will go nowhere until the plant room sends air and power.
        gist: >-
          The sled's code comes from Noor's tag and her book together. It also needs air and power
          from the plant room.
        puzzle:
          question: Which four digits open the sled?
          answers: ["4178", four one seven eight]
          clues: sketchbook, key-tag
          hints:
            - One agent needs the tag from this room, and another the sketchbook from the cabins.
            - Each creature on the tag has a number in the book. Compare bodies, and count the tails, wavy or straight.
            - The book says that the smallest goes first. Start with the tiny ring, which is 4.
            - It is 4178.
          wrong: tu -1
          success:
            - announce: The canopy lifts. There is a child's hair slide on the seat.
            - replace sled with open-sled
      suits:
        back: A gap in a row of suits
        title: The suits
        text: >-
          Each has a spanner on one wrist and two lead weights at the belt. With the weights, a suit
          hangs level. IN EMERGENCY DROP BOTH, says the placard, which was written for a sea with a
          surface.
        gist: Each suit has a spanner and two weights. Without the weights, it floats upwards.
    spares:
      open-sled:
        back: The sled, open
        overlays: pool-open
        title: Ready to launch
        text: >-
          It needs air and power from the plant room, and a bearing from the listening room. Take
          whatever a cold diver will need: there will be no time to come back.
        gist: The sled needs air, power and a bearing. We should bring what a cold diver will need.
        choices:
          - label: Launch the sled
            needs: aired and powered and located
            do: [open rafters, travel to rafters]
