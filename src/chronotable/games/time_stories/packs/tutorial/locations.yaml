locations:
  jetty:
    title: The jetty
    x: 24
    y: 72
    art: jetty
    description: >
      A stone jetty at night. From the left: a dark lighthouse far out to sea, a man with a lantern,
      an upturned boat and a shed.
    text: >
      Rain, and a hole in the night where the light should be.


      Entering is free. Each agent picks a card and reads it in private, so spread out, and then
      tell each other what you saw.
    cards:
      harbourmaster:
        back: A man with a lantern
        title: The harbourmaster
        text: >
          “Thirty years, and Magnus Rendall never let her go out. Then at noon he came over the causeway
          at a run, and into the Selkie, and him teetotal.”


          Only agents on this space can see this card. Tell the others what you found.
        gist: The keeper, Magnus Rendall, ran into the Selkie inn at noon and has not come out.
      boat:
        back: An upturned boat
        title: The keeper's boat
        art: boat
        description: On the stern is an orange flower, and a name with gaps, M_R_G_LD.
        text: >
          It belongs to the lighthouse. The sea has had three letters of its name.


          Pictures can hold clues, which you may need much later.
        gist: The keeper's boat has an orange flower on it, and the name M_R_G_LD.
      shed:
        back: A shed marked OIL
        overlays: {art: shed-open, if: won shed}
        title: The oil store
        once: true
        text: >
          The lamp's paraffin is in here, behind a door that the rain has swollen shut.


          This is a test. When the group spends 1 TU, each agent here may roll. Each hit breaks a shield,
          and the others can use their action to come and help.
        gist: The lamp's oil is behind a stuck door. It is a test of Brawn or Knack.
        tests:
          - label: Get the door open
            skill: brawn, knack
            who: not team has oil
            shields: {normal: 3}
            success:
              - say: It gives with a noise like a cow.
              - give oil

  inn:
    title: The Selkie
    x: 42
    y: 46
    art: inn
    description: >
      A low, warm taproom. From the left: a peat fire, a landlady with folded arms, two old men at
      dominoes and a staircase.
    text: >
      The whole island is in here, and nobody is drinking. They are all looking at the ceiling.


      One card is sealed. Its back shows the token that you need before you can step there.
    cards:
      landlady:
        back: The landlady
        title: Mrs Isbister
        once: true
        text: >
          “Nobody goes up those stairs. I don't care if it's the Queen.” She has been awake for two days,
          and would like somebody to notice.
        gist: The landlady guards the stairs. Talk will move her, or being an islander and 2 TU.
        tests:
          - label: Notice
            skill: talk
            who: not welcome
            shields: {normal: 3}
            success:
              - say: “Five minutes, then. Wipe your feet.”
              - set welcome
        choices:
          - label: Wash her glasses until she relents
            needs: is islander and not welcome
            cost: 2 tu
            do: set welcome
      dominoes:
        back: Two old men
        title: The brothers Groat
        text: >
          “You'll not get past the Provost,” says one. “The ram,” says the other. “On the causeway.”
          “He minds the minister's crook, though.” “It's in the kirk.” “It's a fair walk.”


          Not every place is worth its TU. That is for you to judge.
        gist: A fierce ram holds the causeway. A crook in the kirk would help, but it is a detour.
      upstairs:
        back: The stairs
        sealed: welcome
        title: Magnus Rendall
        art: keeper
        description: A bearded man holds a very small baby. On the sill is a pot of orange flowers.
        text: >
          The keeper is holding a daughter eleven minutes old. He has forgotten that there is a sea.
          “The light! Oh, God. Take my tide table. She wants oil, and winding, and there's a letter lock
          on the shutter. It's the name of my boat. It's her name too, now.”
        gist: The lamp needs oil and winding. Its letter lock opens to the name of the keeper's boat.
        read: give tide-table

  kirk:
    title: The kirk
    x: 20
    y: 28
    art: kirk
    description: >
      A churchyard on a hill. From the left: a small stone church, a porch with a crook hanging high in
      it, and a flower bed among the graves.
    text: >
      The wind has the churchyard to itself. You can leave without entering, but you have paid to
      come, and looking is free.
    cards:
      porch:
        back: The porch
        overlays: {art: crook-gone, if: team has crook}
        title: The minister's crook
        once: true
        text: >
          It hangs from a rafter, out of the reach of boys.


          This is a check. It needs its hits in a single roll, and they do not add up.
        gist: The crook hangs out of reach. It takes 2 hits of Knack in one roll.
        tests:
          - label: Hook it down
            skill: knack
            who: not team has crook
            hits: 2
            success: give crook
      flowers:
        back: A flower bed
        title: Out of the wind
        text: >
          Somebody has labelled the bed in a careful hand: thrift, pink. Primrose, yellow. Marigold, orange.
          It is sheltered here, and you get your breath back.
        gist: The flower bed is labelled. Thrift is pink, primrose yellow, marigold orange.
        read: [{for: here, do: lp +1}]

  causeway:
    title: The causeway
    x: 66
    y: 36
    red: true
    hidden: true
    art: causeway
    description: >
      A strip of wet stones between two seas. From the left: a warning post, a ram with huge horns,
      and a gap where the waves break over a chain.
    text: >
      Half a mile of weed and black water. There are two ways on, and you need only one.


      This place is red, so leaving it costs 2 TU more. Look before you step: that ram will not let an
      agent walk away.
    cards:
      ram:
        back: A ram, head lowered
        overlays: {art: ram-gone, if: won ram, back: Where the ram stood}
        title: The Provost
        art: ram
        description: A ram with curled horns and yellow eyes.
        padlock: true
        once: true
        text: >
          He has been waiting all day for somebody like you.


          A padlock holds you here, and the group with you. If you roll a skull while skull shields
          stand, add the two up: more than your resistance costs 1 LP. Doing nothing costs 1 LP too.
        gist: The ram holds whoever comes. Beat him with Brawn to go on, or lose 2 TU getting away.
        tests:
          - label: Take him by the horns
            skill: brawn
            shields: {normal: 2, skull: 2}
            success:
              - say: He thinks it over, and decides that he was leaving anyway.
              - open lighthouse
        choices:
          - {label: Back away very slowly, needs: not won ram, cost: 2 tu, limit: visit, do: release}
      chain:
        back: A chain over a gap
        title: The gap
        once: true
        text: >
          You can go round the ram by the old chain, between one wave and the next.


          After each roll, a heart shield that still stands costs 1 LP and a time shield 1 TU.
          If you can break only one, you choose which.
        gist: A chain goes round the ram. It takes Knack, and a poor roll costs LP and TU.
        tests:
          - label: Cross between waves
            skill: knack
            shields: {normal: 1, heart: 1, time: 1}
            success:
              - say: You get a rope across for the others.
              - open lighthouse

  lighthouse:
    title: The lantern room
    x: 84
    y: 20
    hidden: true
    art: lighthouse
    description: >
      A glass room above the sea. From the left: a ship's lights in the distance, a brass tank,
      a clockwork of great wheels, and the lens behind an iron shutter.
    text: >
      A hundred and twelve steps. Through the glass you can see the mail boat's lights, one red and one
      green, which means that she is coming straight at you.
    cards:
      tank:
        back: A brass tank
        overlays: {art: tank-full, if: filled}
        title: The tank
        text: >
          Dry as a sermon. A choice on a card is free, unless it shows a cost.
        gist: The lamp's tank is dry. It needs the can of paraffin from the jetty.
        choices:
          - label: Fill it
            needs: team has oil
            do: [take oil, set filled]
      clockwork:
        back: The clockwork
        title: The clockwork
        once: true
        text: A weight the size of a calf turns the lens. It is at the bottom of the tower.
        gist: The clockwork must be wound, with Brawn or Knack.
        tests:
          - label: Wind it up
            skill: brawn, knack
            shields: {normal: 4}
            success: set wound
      shutter:
        back: The shuttered lens
        sealed: filled and wound
        title: The letter lock
        art: lock
        description: A brass padlock with eight lettered wheels.
        text: >
          The wick catches. Only the storm shutter is left, and its lock has eight wheels.


          No die will solve a puzzle. Put together what you have each seen. Anybody may answer, and a
          wrong answer costs 1 TU.
        gist: The shutter has a lock of eight letters.
        puzzle:
          question: Which eight letters open the lock?
          answers: Marigold
          clues: boat, upstairs
          hints:
            - The keeper said what he had set it to.
            - His boat is on the jetty. Its name is an orange flower, M_R_G_LD.
            - It is MARIGOLD.
          wrong: tu -1
          success: end lit
