# The City bank.
locations:
  watch-house:
    title: The watch-house
    x: 66
    y: 11
    hidden: true
    art: watch-house
    description: >-
      A stone room hung with icicles. A fat constable at a desk, a locked door, a man in an orange
      turban behind bars, a shelf with a bronze crank and a goose on it, and a workman beside a long
      saw. Everyone's breath smokes.
    text: >-
      It is colder inside than out. The week's catch consists of one foreigner, one sawyer and a
      goose.
    arrive:
      - {if: team has crank, then: replace lost-property with goose}
    cards:
      dabney:
        back: The constable
        title: Constable Dabney
        text: >-
          “The Indian gentleman? Information was laid, by note, that he had a spoon. And he did have
          a spoon. He says it's his.

          “I can't let him go without a paper. Any paper, really. I'm not a reader.”
        gist: Dabney will free Rahmat for any official paper, or for a clergyman's word.
        choices:
          - label: Show an order of release
            needs: team has warrant
            do: &freed
              - set cell-open
              - reveal mahout
              - replace dabney with dabney-off-duty
              - replace cell-door with open-cell
          - {label: Vouch for him, needs: is clergy, cost: 1 tu, do: *freed}
      cell-door:
        back: The cell door
        title: A very old lock
        text: >-
          It was made for Newgate and rejected as too loud. Dabney is eight feet away, with his
          rattle beside him.
        gist: The cell can be picked or broken, noisily.
        tests:
          - label: Pick it
            skill: deftness
            shields: {normal: 5, special: 1}
            special: hue +1
            special_text: Adds 1 to the hue and cry. At 3 you are arrested
            success: *freed
          - label: Take it off its hinges (2 hue and cry; arrest at 3)
            skill: force
            shields: {normal: 7}
            success:
              - set cell-open
              - hue +2
              - reveal mahout
              - replace dabney with dabney-off-duty
              - replace cell-door with open-cell
      mahout:
        back: A man behind bars
        overlays: {art: cell-empty, if: team has rahmat, back: Where the prisoner stood}
        sealed: cell-open
        seal: The cell is locked.
        title: Rahmat Ali
        text: >-
          “Is she eating? Who is doing her ears?” You tell him, and he goes very quiet.

          “Wake her and bare her feet. Then she will feel what is coming through the ice, and walk
          to the nearest stairs, and every fool in London will walk behind her. See that the gate
          there is open. The sexton of St Magnus has the key.”
        gist: >-
          Wake the elephant, bare her feet and open the water gate, and Rahmat will lead the crowd
          ashore. St Magnus has the key.
        read: [recruit rahmat, open st-magnus]
      lost-property:
        back: Lost property
        title: The shelf
        text: >-
          A hat, a goose, nine sets of teeth, and a bronze crank from the waterworks at London
          Bridge. The crank was handed in on Monday by a little girl, who said her mam wanted it
          kept somewhere safe where it could be found.

          The goose is guarding it.
        gist: The sluice crank from London Bridge is here, behind a goose.
        read: open bridge
        tests:
          - label: Get past the goose
            skill: [deftness, force]
            shields: {normal: 3, skull: 1}
            success: [give crank, replace lost-property with goose]
      sawyer:
        back: A workman with a saw
        title: Tom Kerf, ice-cutter
        text: >-
          “I only carried them. Ten kegs, off the Patience and in under the bridge, with a bag on my
          head. It was an arch with sailcloth across it.

          “There's an old gunner sits with them. Tench. He thinks it's to clear the river for
          shipping, with nobody on it. He dropped his prayer book in St Magnus, and he's lost
          without it.”
        gist: >-
          Ten kegs of powder lie behind sailcloth under the bridge. Gunner Tench thinks the ice will
          be empty; his prayer book is at St Magnus.
        read: [open brig, open st-magnus]
    spares:
      dabney-off-duty:
        back: The constable, writing
        title: Dabney makes his report
        text: >-
          “One foreigner, released,” he says, making a mark. “Or escaped. It's the same mark.” He is
          keeping the spoon.
        gist: Rahmat is free, and Dabney does not mind.
      open-cell:
        back: The cell door, open
        overlays: cell-open
        title: A very old lock, retired
        text: >-
          The cell stands open. The goose has been to look at it, and is thinking of taking it for
          the season.
        gist: The cell is open.
      goose:
        back: Lost property, less one crank
        overlays: crank-gone
        title: The shelf
        text: >-
          A hat, nine sets of teeth, and a goose sitting where the crank from London Bridge used to
          be. It will know you again.
        gist: We have the sluice crank from London Bridge.
        read: open bridge

  apothecary:
    title: Meakin's
    x: 27
    y: 12
    hidden: true
    art: apothecary
    description: >-
      A green shop with glowing red and green carboys and a stuffed crocodile. An old man behind the
      counter, an open ledger, a flask over a flame, a chart whose line drops and stays down, and a
      cot.
    text: >-
      Dr Meakin has treated sixty sprained wrists since Tuesday, and thinks of the Thames as a
      personal friend.
    arrive:
      - {if: team has shears, then: replace meakin with meakin-shorn}
      - {if: team has draught, then: replace bench with scorched-bench}
    cards:
      meakin:
        back: The apothecary
        title: Dr Meakin
        text: >-
          “Three quarts of laudanum. I assumed a large family.” He is horrified, and then
          interested. “An antidote for four tons! I should need the coffee from the Lapland Arms;
          nothing in the pharmacopoeia comes near it. Use my bench.

          “And boots, you say? I have some shears, but I am attached to them.”
        gist: >-
          The antidote is made at the bench, from the Lapland Arms' coffee. Meakin also has shears.
        tests:
          - label: Borrow the shears
            skill: charm
            shields: {normal: 3}
            success: [give shears, replace meakin with meakin-shorn]
      poison-book:
        back: A ledger
        title: The poison book
        text: >-
          Monday: “Laudanum, 3 qts. Lodger, top floor, Cold Harbour.” The signature begins as a
          quick little drawing of a bird, which is crossed out.

          The same customer has a standing order, going back years: copper wire, zinc, oil of
          vitriol, and ginger by the stone.
        gist: >-
          The buyer lodges in Cold Harbour, signs with a bird, and buys wire, acid and a great deal
          of ginger.
        read: open garret
      bench:
        back: The dispensing bench
        title: Meakin's Reviver
        text: >-
          Hartshorn, mustard, cayenne, and a space in the recipe marked COFFEE (LAPLAND ARMS). It
          has to be poured in slowly, by someone with no plans for their eyebrows.
        gist: With the tavern's coffee, a deft hand can brew the elephant's antidote here.
        tests:
          - label: Brew it with the coffee
            skill: deftness
            who: team has coffee
            shields: {normal: 4, skull: 1}
            success: [take coffee, give draught, replace bench with scorched-bench]
      case-book:
        back: A chart on the wall
        title: A curious case
        text: >-
          “Female, now 34. Fell down at the Frost Fair of 1789, aged nine, and got up knowing
          algebra. Has been eleven degrees too cold ever since. Her breath will not mist a mirror,
          nor show in a frost.

          “Otherwise well. Works out of doors. Says ‘we’.”
        gist: >-
          Since the fair of 1789, a woman who works outdoors has had breath that does not show in
          the cold.
      cot:
        back: A cot behind a curtain
        title: The back room
        text: Blankets, a hot brick, and a jar of leeches who look up hopefully.
        gist: A rest on the cot restores all LP.
        choices:
          - {label: Lie down (all LP), needs: lp <= 2, action: true, limit: none, do: lp +5}
    spares:
      meakin-shorn:
        back: The apothecary, without his shears
        title: Dr Meakin, bereft
        text: >-
          He is cutting a bandage with his teeth. “No, keep them. And for the elephant, remember:
          coffee from the Lapland Arms, at my bench.”
        gist: We have the shears. The antidote is made at the bench, from the Lapland Arms' coffee.
      scorched-bench:
        back: The bench, smoking
        overlays: bench-smoking
        title: Brewed
        text: >-
          The Reviver is made. One drop fell on the stuffed crocodile, and Dr Meakin is keeping an
          eye on it.
        gist: The antidote is made. It goes to the elephant.

  garret:
    title: Cold Harbour
    x: 48
    y: 7
    hidden: true
    art: garret
    description: >-
      An attic. A landlady with a candle, a wall white with tally marks, an open diary under a
      drawing of a wading bird, a copper ring with an hourglass in it wired to two jars, and a
      child's bed with a green mitten on it.
    text: >-
      Ninety-one stairs. The room at the top smells of treacle and battery acid, and has been tidied
      by someone who does not expect to come back.
    arrive:
      - {if: team has diary, then: replace desk with bare-desk}
      - {if: team has coronet, then: replace machine with dead-machine}
    cards:
      ogle:
        back: The landlady
        title: Mrs Ogle
        text: >-
          “Mrs Smith, she calls herself here, but it's not what they call her at the fair. Out all
          day with her tray. Talks to herself all night, and answers, and they never have a cross
          word.

          “She left a letter for anyone who came asking and looked a bit peculiar.” She hands it
          straight over.
        gist: >-
          The lodger sells from a tray at the fair, under another name. She is an agent, stranded
          since 1789.
        read: give letter
      tally:
        back: Marks on the wall
        title: Nine thousand, one hundred and fifty-eight
        text: >-
          They start at the height of a child of nine. Here and there is a note. “Froze, but not to
          the middle.” “Froze, two days; had measles.”

          Near the ceiling: “They only come for disasters.” And under it, much later: “So.”

          And under that: “Leave them two ways to stop it. They are not always bright.”
        gist: She planned the disaster to make the Agency come, and left two ways to stop it.
      desk:
        back: A writing desk
        title: The diary
        text: >-
          It has a clasp with an Agency field lock, made out of a mousetrap. Above it hangs a
          drawing of a small brown shore bird with a long beak.
        gist: Her diary is locked with a mousetrap.
        tests:
          - label: Spring the clasp
            skill: deftness
            shields: {normal: 3}
            success: [give diary, replace desk with bare-desk]
      machine:
        back: A humming machine, spitting sparks
        title: Mark 31
        text: >-
          A tachyon beacon, built from memory in a century without screws that match. It is the
          finest piece of engineering on Earth, and it has never reached farther than the parrot.

          A sort of coronet hangs inside the ring. It is live.
        gist: >-
          A home-made beacon holds a coronet that can move a rider into another mind. It gives
          shocks.
        tests:
          - label: Unhook the coronet
            skill: deftness
            shields: {normal: 3, heart: 1}
            success: [give coronet, replace machine with dead-machine]
      small-bed:
        back: A small bed
        title: Pip's corner
        text: >-
          One green mitten, in the same wool as somebody's bonnet. A slate with a very good drawing
          of a lady with two heads, both smiling.

          Under the pillow are three shillings and a note: “For whoever looks after her. She is
          frightened of geese.”
        gist: The lodger has a daughter, Pip, whose green wool matches her mother's bonnet.
        choices:
          - {label: Take the shillings, do: shillings +3}
    spares:
      bare-desk:
        back: A writing desk, cleared
        overlays: desk-cleared
        title: A sprung mousetrap
        text: >-
          You have the diary. Over the place where it lay hangs a drawing of a small brown shore
          bird with a long beak.
        gist: We have her diary. She keeps a drawing of a shore bird.
      dead-machine:
        back: A machine, gone quiet
        overlays: machine-quiet
        title: Mark 31, switched off
        text: >-
          Without its coronet, the finest tachyon beacon on Earth is two jam jars. It never reached
          farther than the parrot.
        gist: We have the coronet from her beacon.

  st-magnus:
    title: St Magnus
    x: 86
    y: 17
    hidden: true
    art: st-magnus
    description: >-
      A moonlit churchyard. A sexton leans on his spade, breath smoking. A headstone bears an
      hourglass and the words NOT DEAD, WAITING. A tower with a small door, a great clock on a
      bracket, and a curate steaming over a soup pot.
    text: >-
      The church stands at the foot of London Bridge, and its clock hangs out over the street. The
      whole river takes its time from that clock. So does anyone waiting for midnight.
    arrive:
      - {if: team has gate-key, then: replace sexton with sexton-keyless}
    cards:
      sexton:
        back: The sexton
        title: Mr Mould
        text: >-
          He has been digging the same grave since Advent and has got down four inches. “Blackfriars
          water gate? I lock it at dusk, and it stays locked. Otherwise the fair gets ashore, and
          it's pigs in the pews.” The key is on his belt.
        gist: The sexton has the key of the water gate at Blackfriars.
        tests:
          - label: Reason with him
            skill: charm
            shields: {normal: 4}
            success: [give gate-key, replace sexton with sexton-keyless]
          - label: Dig the grave for him
            skill: force
            shields: {normal: 5}
            success: [give gate-key, replace sexton with sexton-keyless]
      stone:
        back: A headstone
        title: Not dead, waiting
        text: >-
          There is nobody under it. It was built to last six hundred years, and you have seen it
          before: it is in the Agency's front garden, where people eat their lunch on it.

          Low down, where the moss will be: “MY CALL SIGN IS ON EVERY FLAGPOLE. SAY IT AND I WILL
          KNOW YOU.”
        gist: The six flags spell the stranded agent's call sign.
        read: open garret
      tower-door:
        back: The tower door
        title: Bolted from inside
        text: >-
          The ringers have gone to the fair by way of the window. It is twelve feet up and about the
          size of a tea tray.
        gist: The tower leads to the clock. Someone small could get in at once.
        tests:
          - label: Shoulder the door
            skill: force
            shields: {normal: 4}
            success: [set tower-open, move to clock, replace tower-door with tower-stair]
        choices:
          - label: Go in by the window
            needs: is small
            do: [set tower-open, move to clock, replace tower-door with tower-stair]
      clock:
        back: The clock
        sealed: tower-open
        seal: The tower is bolted.
        title: Midnight is a matter of opinion
        text: >-
          The elephant starts when this clock strikes, and so does whatever else is planned. Six
          centuries of temporal physics, and it comes down to leaning on a cog.
        gist: Putting the clock back gains 6 TU.
        once: true
        tests:
          - label: Put the clock back
            skill: [deftness, force]
            shields: {normal: 3}
            success:
              - announce: >-
                  All over the river, people look up and find that they have time for another.
              - tu +6
      curate:
        back: A soup pot
        title: The curate
        text: >-
          “You look perished. Quite literally; you're not even steaming.” He ladles. “You aren't
          going under the bridge, I suppose? An old gunner left his prayer book here. He has been
          down there a week, and hears no news at all.”
        gist: The curate gave me soup, and Gunner Tench's prayer book.
        read: [{for: here, do: lp +1}, give prayer-book, open bridge]
    spares:
      sexton-keyless:
        back: The sexton, without his key
        title: Mr Mould
        text: >-
          “Blackfriars water gate, and lock it after you. If there's pigs in the pews, I shall say
          who.” He goes back to his four inches.
        gist: We have the key of the water gate at Blackfriars.
      tower-stair:
        back: The tower door, open
        overlays: tower-open
        title: Unbolted
        text: A hundred and twelve steps, and a ticking at the top.
        gist: The way to the clock is open.
