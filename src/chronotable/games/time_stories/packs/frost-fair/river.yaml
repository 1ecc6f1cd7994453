# The far ice, and the three places where the night can end.
locations:
  brig:
    title: The brig Patience
    x: 70
    y: 70
    red: true
    hidden: true
    art: brig
    description: >-
      A ship frozen in at a tilt under the moon, hung with icicles. A sign says POWDER, NO LIGHTS.
      An officer breathes steam, a black dog holds the gangway, the cabin is lit, and sledge tracks
      lead away from an open port.
    text: >-
      A Navy powder brig, nipped in the ice and riding a good deal higher than she should. The floes
      have piled up round her like broken plates. It will be slow work getting away.
    arrive:
      - {if: team has bishop, then: set aboard, else: replace no-dog with gangway}
      - {if: team has mallet, then: replace powder-room with bare-hold}
    cards:
      mate:
        back: An officer
        title: Mr Oakum, the mate
        text: >-
          “Nothing is missing. Ten kegs of it. And Gunner Tench has not deserted.” He has not slept
          since Monday.

          “If a person found some powder, he should stave in the kegs with the copper mallet from
          our hold, and then drown them. Sealed kegs stay dry under water. I can't invite you
          aboard. The dog has taken command.”
        gist: Ten kegs are missing. Open them with the copper mallet from the hold, then flood them.
        choices:
          - label: Pipe the dog below
            needs: is sailor and not aboard
            limit: visit
            do: &boarded [set aboard, replace gangway with no-dog]
      gangway:
        back: A large dog on the gangway
        title: Bishop
        text: >-
          So called because he only moves diagonally, and then it is too late. There is a very clean
          mutton bone between his paws.
        gist: The dog holds the gangway. Fight him or give him mutton.
        tests:
          - label: Board by force
            skill: force
            shields: {normal: 2, skull: 3}
            success: *boarded
        choices:
          - label: Offer mutton
            needs: team has mutton
            do: [take mutton, set aboard, recruit bishop, replace gangway with no-dog]
      cabin:
        back: The cabin
        sealed: aboard
        seal: The dog holds the gangway.
        title: The signal book
        text: >-
          It falls open at the alphabet, where half the leaf has been torn away. The log says that a
          woman has come every winter for years, selling cakes, and asked to look at it “to check
          her spelling”.

          Through the window you can see the other half, flying over the Frost Press.
        gist: I have half of the flag alphabet. The other half is a kite at the Frost Press.
        read: give leaf-one
      powder-room:
        back: An open port
        sealed: aboard
        seal: The dog holds the gangway.
        title: The hold
        text: >-
          Ten clean circles in the dust. The copper mallet has been frozen to the deck, dead centre,
          with a ribbon round it, like a present.
        gist: The copper mallet is here, frozen to the deck.
        tests:
          - label: Work it loose
            skill: [force, deftness]
            shields: {normal: 3}
            success: [give mallet, replace powder-room with bare-hold]
      masthead:
        back: Icy rigging
        title: The masthead
        text: >-
          You can reach the shrouds from the ice, if you don't mind what a fall would do. From the
          top you would see where those sledge tracks go.
        gist: A risky climb would show where the sledge tracks lead.
        tests:
          - label: Go aloft
            skill: deftness
            hits: 2
            failure: lp -1
            success:
              - announce: >-
                  The tracks run to London Bridge, where one arch is dripping. You also spy a smooth
                  way out of the floes, which saves 2 TU.
              - open bridge
              - tu +2
              - replace masthead with climbed
    spares:
      no-dog:
        back: The gangway, clear
        overlays: dog-gone
        title: A vacant see
        text: >-
          Nothing is left of Bishop but the bone. Unless he has been bought, he will be back on the
          gangway the next time you call.
        gist: The gangway is clear for this visit.
      bare-hold:
        back: An open port
        title: The hold
        text: Ten clean circles in the dust, and a ribbon. You have the mallet.
        gist: We have the copper mallet. Nothing else is in the hold.
        sealed: aboard
        seal: The dog holds the gangway.
      climbed:
        back: Rigging, with the ice kicked off
        title: The view from the top
        text: The sledge tracks run to London Bridge, where one arch is dripping. Once was enough.
        gist: The sledge tracks lead to London Bridge.

  bridge:
    title: London Bridge
    x: 88
    y: 44
    hidden: true
    art: bridge
    description: >-
      Seven arches by night, with St Paul's at the right-hand end. Counting from the left, the first
      and seventh hold waterwheels; the second, third and fifth are screened with sailcloth. Every
      arch has a fringe of icicles except the third from the left.
    text: >-
      Six hundred years old and more pier than gap. The whole frozen river leans on it, groaning.
      Knock out the ice here, and everything upstream would go through like a tablecloth.
    cards:
      wheel-keeper:
        back: A man with a lantern
        title: The wheel-keeper
        text: >-
          “There's a chamber in every pier, and a sluice in every chamber. I could flood any one of
          them in a minute, if some child hadn't walked off with my crank. Try the watch-house.

          “Names of the arches? I only know them sung, and I only sing at the Lapland Arms.”
        gist: >-
          Any chamber can be flooded with the crank, which may be at the watch-house. The arches'
          names are sung at the tavern.
        read: open watch-house
      lamplighter:
        back: A lamplighter, up on the parapet
        title: The lamplighter
        text: >-
          “Funny thing. There's one spot up here where the snow won't lie, and all the cats in
          Southwark are sat on it.” He won't say where; he promised the cats.

          “They'll do it by St Magnus, whatever it is. Everyone goes by St Magnus. Shocking easy
          clock to get at.”
        gist: One arch is warm. Midnight is whenever the clock of St Magnus says so.
        read: open st-magnus
      arches:
        back: The arches
        title: Seven arches
        text: >-
          Between you and the arches lies a maze of broken ice. A waterman's boy will guide you to
          any one of them, but he only knows them by name, and each wrong trip will take 2 TU.
        gist: We must name the arch that hides the powder. A wrong name costs 2 TU.
        puzzle:
          question: What is the name of the arch that hides the powder?
          answers: [Friar, Friar arch, Friar's arch, Friars, arch of the Friar]
          clues: [watermen, coal-boy, bridge]
          hints:
            - Two people at the Lapland Arms can help. One sings, and one carries coal.
            - A stove melts icicles. Look at the picture of the bridge.
            - The song counts from St Paul's, which is on the right. The bare arch is the fifth.
            - It is the Friar.
          wrong: tu -2
          success:
            - announce: Warm air is breathing out from behind the sailcloth. It smells of sulphur.
            - open magazine
        choices:
          - {label: Go in now (no TU), needs: won arches, secret: true, do: travel to magazine free}
      ice-jam:
        back: Slabs of ice, shifting dangerously
        title: The jam
        text: >-
          Everything the river has swallowed this winter is here, on display in the ice: a wig, a
          sedan chair, a fat purse. The slabs open and shut like a mouth.
        gist: There is a purse in the ice jam. Reaching for it is slow and may hurt.
        once: true
        tests:
          - label: Snatch the purse
            skill: deftness
            shields: {normal: 1, skull: 1, time: 1}
            success: shillings +5
      mudlark:
        back: A small figure with a stick
        title: Wren, a mudlark
        text: >-
          No mud for six weeks. She is living on one gingerbread bird a day, which a lady gives her.

          “Two big men guard it. The Mudges. They think it's brandy. And the lady said, whatever you
          do, Wren, be on the bank on Saturday. She's told all us little ones. She made us swear.”
        gist: >-
          The guards think the kegs hold brandy. A lady has made all the children swear to stay
          ashore tonight.

  magazine:
    title: Under the Friar
    x: 86
    y: 62
    red: true
    hidden: true
    art: magazine
    description: >-
      A dripping vault. Two big men with clubs, an old gunner holding a glowing match, a pyramid of
      ten kegs, a red-hot stove, and a sluice gate whose wheel has an empty square socket.
    text: >-
      Ten kegs of gunpowder and a red-hot stove, in a room the size of a hearse. Four sparks will do
      it. Somebody has chalked on the wall, in a neat hand: 1. MATCH. 2. KEGS. 3. SLUICE.
    arrive: [{if: ice-empty, then: replace sluice with idle-sluice}]
    leave: sparks = 0
    cards:
      mudges:
        back: Two big men
        title: The Mudge brothers
        text: >-
          “Private brandy,” says one. “Private,” says the other, who is knocking out his pipe on the
          wall.
        gist: The Mudges bar the way. They believe they are guarding brandy.
        tests:
          - label: Throw them out
            skill: force
            shields: {normal: 3, skull: 3}
            success: [set way-clear, replace mudges with no-mudges]
          - label: Explain what is in the kegs
            skill: charm
            who: seen mudlark
            shields: {normal: 4}
            success:
              - announce: They leave on tiptoe, holding the pipe between them.
              - set way-clear
              - replace mudges with no-mudges
      tench:
        back: An old man with a lit match
        sealed: way-clear
        seal: The Mudges are in the way.
        title: Gunner Tench
        text: >-
          “Admiralty orders: clear the river for shipping, on the stroke of twelve. The lady brought
          them herself. There'll be nobody on the ice at midnight, will there? Stands to reason.”

          He is deaf, honest, and holding a slow match over a trail of powder. It would be a bad
          idea to jog him.
        gist: >-
          Tench thinks the ice will be empty. Persuade him, or show him proof; grabbing the match
          makes sparks.
        tests:
          - label: Shout the truth at him
            skill: charm
            shields: {normal: 7}
            success: &doused [set match-out, replace tench with tench-stood-down]
          - label: Snatch the match
            skill: deftness
            shields: {normal: 3, special: 1}
            special: sparks +1
            special_text: Makes 1 spark. At 4 the powder goes up
            success: *doused
        choices:
          - label: Give him his prayer book
            needs: team has prayer-book
            do:
              - announce: >-
                  He reads the flyleaf. “Polly,” he says, and puts the match out in his hand.
              - set match-out
              - replace tench with tench-stood-down
          - label: Give him her note
            needs: team has countermand
            secret: true
            do: *doused
      kegs:
        back: Ten kegs
        sealed: way-clear
        seal: The Mudges are in the way.
        title: Tarred and watertight
        text: >-
          Something is ticking in the middle of the stack: she has not relied on Tench alone. The
          kegs must be opened before water can hurt them, and only copper is safe. There is a steel
          crowbar here, for idiots.
        gist: The kegs must be opened, with a copper mallet. The steel crowbar would set them off.
        tests:
          - label: Stave them in with the copper mallet
            skill: [force, deftness]
            who: team has mallet
            shields: {normal: 6}
            success: [set stove-in, replace kegs with open-kegs]
        choices:
          - {label: Use the steel crowbar (4 sparks), needs: not team has mallet, do: sparks +4}
      stove:
        back: A red-hot stove
        title: The stove
        text: >-
          It spits. On top of it, keeping warm under a cloth, are four gingerbread birds and a card:
          “Nearly there.”
        gist: Damping the stove clears the sparks. She has left us gingerbread.
        read: [{for: here, do: lp +2}]
        choices:
          - {label: Damp it with snow (clears the sparks), needs: sparks >= 1, limit: none, do: sparks = 0}
      sluice:
        back: A sluice gate
        title: The sluice
        text: >-
          The whole Thames is on the other side, asking to come in. The wheel has a square socket
          and no handle. Get the gunner's match out and the kegs open first, or you will only float
          them.
        gist: With the match out and the kegs open, the crank will flood the powder.
        tests:
          - label: Wind it up with the crank
            skill: force
            who: match-out and stove-in and team has crank
            shields: {normal: 5}
            success: &flooded
              - announce: >-
                  The river walks in. Half a ton of gunpowder turns to grey soup, and the ticking
                  goes glug.
              - set saved
              - replace sluice with open-sluice
              - replace open-kegs with wet-kegs
        choices:
          - label: Lift the gate with your trunk
            needs: is outsize and match-out and stove-in
            secret: true
            action: true
            do: *flooded
    spares:
      no-mudges:
        back: Two clubs, dropped
        overlays: clubs-dropped
        title: The Mudges have gone
        text: Far off across the ice, one voice says “Never liked brandy.” “Never,” says another.
        gist: The Mudges are gone. We can reach Tench and the kegs.
      tench-stood-down:
        back: An old man, and no match
        overlays: match-out
        title: Tench stands down
        text: >-
          The match is out. He sits on the step with his hat on his knees. “Forty years,” he says,
          much too loudly, “and that's the first order I ever didn't.”
        gist: The match is out. Tench will give no more trouble.
      open-kegs:
        back: Ten kegs, staved in
        overlays: kegs-staved
        title: Open, and still dry
        text: >-
          Ten lids off, and half a ton of powder looking at the stove. It is still ticking. Now the
          sluice.
        gist: The kegs are open. The sluice will drown them.
      wet-kegs:
        back: Ten kegs, awash
        overlays: kegs-awash
        title: Grey soup
        text: You could not light it with a volcano. A clockwork spring floats past, and an eel.
        gist: The powder is ruined.
      open-sluice:
        back: The sluice, running
        overlays: sluice-running
        title: The Thames, indoors
        text: >-
          It is up to your knees and making itself at home. Nothing in this room will ever go off
          again.
        gist: The powder is flooded. Nobody will drown tonight.
      idle-sluice:
        back: A sluice gate
        title: No need
        text: >-
          The crowd is ashore. At midnight the powder can have the river to itself; you would do
          well to be elsewhere.
        gist: The crowd is ashore, so the sluice can stay shut.

  crossing:
    title: Blackfriars Reach
    x: 14
    y: 42
    hidden: true
    art: crossing
    description: >-
      Fireworks over a huge crowd on the ice. A military band, the elephant with her trunk raised, a
      gin cart, and a chained iron gate at the top of the river stairs.
    text: >-
      The widest ice on the river, roped off for the elephant. It has room for two thousand people,
      so long as all of them are at the front.
    arrive:
      - if: not saved
        then:
          - announce: >-
              Shouting “Run!” would kill hundreds. They will have to think that leaving is part of
              the show.
      - if: saved and not ice-empty
        then:
          - announce: The powder is wet and the ice is a yard thick. Let them have their show.
          - replace band with encore
          - replace procession with just-a-show
          - replace gin-cart with last-orders
          - replace water-gate with idle-gate
    cards:
      band:
        back: A military band
        title: The band of the Loyal Lambeth Volunteers
        text: >-
          They know one tune, and the big drum goes through the ice like a headache. No elephant
          could hear a thing through her feet with that going on.
        gist: The band must stop before the elephant can hear the ice.
        tests:
          - label: Persuade them to take a rest
            skill: charm
            shields: {normal: 5}
            success: &hushed [set hushed, replace band with quiet-band]
          - label: Lose the drumsticks
            skill: deftness
            shields: {normal: 5}
            success: *hushed
        choices:
          - {label: Pay them to stop, cost: 3 shillings, do: *hushed}
      procession:
        back: The elephant
        sealed: sober and unshod and hushed and gate-open
        seal: Rahmat could lead her, awake and barefoot, given silence and an open gate.
        title: The Dowager listens
        text: >-
          She will go with somebody she trusts: Rahmat, or someone closer still. Then all you have
          to do is make two thousand people think it was their own idea.
        gist: With Rahmat, the elephant can lead everyone ashore.
        tests:
          - label: “This way for the elephant!”
            skill: charm
            who: team has rahmat
            shields: {normal: 8}
            success: &ashore
              - announce: >-
                  She lays one foot on the ice, and listens to something a mile away. Then she turns
                  her back on the river and climbs the stairs, and London, not wanting to miss
                  anything, goes up after her.
              - set ice-empty
              - set saved
              - replace procession with footprints
              - replace gin-cart with cart-tracks
          - label: Follow the gin and the elephant
            skill: charm
            who: won gin-cart and team has rahmat
            shields: {normal: 2}
            success: *ashore
        choices:
          - {label: Lead them ashore yourself, needs: is outsize, secret: true, action: true, do: *ashore}
      gin-cart:
        back: A gin cart and its guard
        title: The free gin
        text: >-
          Half the crowd is here for the elephant. If this cart were to set off for the stairs, you
          would hardly need to speak to the other half. The drayman has orders, and forearms.
        gist: Taking the gin cart would make the crowd far easier to lead.
        tests:
          - label: Take the cart
            skill: force
            shields: {normal: 2, skull: 2}
            success:
              - announce: The cart rolls towards the stairs. A thousand heads turn like sunflowers.
              - replace gin-cart with cart-tracks
      water-gate:
        back: An iron gate
        title: The water gate
        text: >-
          The only stairs wide enough, and they are chained BY ORDER OF THE SEXTON, ST MAGNUS. If
          the crowd arrives to find this shut, the ice will be the least of it.
        gist: The gate must be opened. The sexton of St Magnus has the key, and forcing it is slow.
        read: open st-magnus
        tests:
          - label: Break the chain
            skill: force
            shields: {normal: 11}
            success: &unchained [set gate-open, replace water-gate with open-gate]
        choices:
          - {label: Unlock it, needs: team has gate-key, do: *unchained}
          - {label: Lean on it, needs: is outsize, secret: true, do: *unchained}
    spares:
      quiet-band:
        back: A military band, silent
        title: Tacet
        text: >-
          The tune has stopped. Several of the Volunteers are hearing each other's names for the
          first time.
        gist: The band has stopped.
      cart-tracks:
        back: Wheel tracks
        overlays: cart-gone
        title: The gin has gone ahead
        text: >-
          The cart is at the stairs. It leaked all the way, and has left a trail that any Londoner
          could follow blind.
        gist: The gin cart has gone to the stairs.
      open-gate:
        back: An iron gate, open
        overlays: gate-open
        title: The water gate
        text: >-
          The chain is off, and the stairs are clear to the street. The first pig has already gone
          up.
        gist: The water gate is open.
      footprints:
        back: Round footprints
        overlays: elephant-gone
        title: Everybody has gone
        text: >-
          Four round footprints, over and over, and four thousand small ones. Somebody has left a
          hat.
        gist: The crowd is ashore.
      encore:
        back: A military band
        title: The tune again
        text: Let them play. It is now the worst thing that will happen here tonight.
        gist: The crowd is safe. The band can play on.
      just-a-show:
        back: The elephant's place
        title: Only a show
        text: >-
          At twelve an elephant will cross the Thames, or decline to, and the ice will bear it
          either way. A man asks you to move, as he can't see. He will live to be ninety.
        gist: The powder is flooded, so nobody needs leading ashore.
      last-orders:
        back: A gin cart and its guard
        title: On the house
        text: >-
          The drayman pours you one without asking. “You're wet through,” he says. “You've missed
          all the excitement.”
        gist: The crowd is safe. The gin can stay where it is.
      idle-gate:
        back: An iron gate
        title: Still chained
        text: They will go home by the small stairs, a few at a time, grumbling, alive.
        gist: The crowd is safe. The gate can stay shut.

  midstream:
    title: The eel pole
    x: 64
    y: 40
    hidden: true
    art: midstream
    description: >-
      Empty ice under a full moon. A woman in a bonnet stands in shadow by a pole with six flags,
      and no breath comes from her. A ring of blue light, a child on a sledge, and far off a man in
      a red muffler.
    text: >-
      The noise of the fair stops as if a door had shut. Somebody has swept a circle of ice, and is
      standing beside it with her back to the moon.
    cards:
      stranger:
        back: A woman in shadow
        title: The one who waited
        text: >-
          “Stop there. I have been looked straight through for twenty-five years, and I should like
          to be recognised. You have seen me tonight. You can tell one of us when you see one,
          surely?

          “Who am I?”
        gist: She wants us to say which of tonight's people she is.
        puzzle:
          question: By what name does the fair know her?
          answers:
            [Nan Tolliver, Nan, Tolliver, Mrs Tolliver, gingerbread seller, gingerbread woman]
          clues: [nan, pip]
          hints:
            - Pip, on the swing in City Road, noticed something odd about you.
            - A ridden body's breath does not smoke. Look at everybody in the pictures.
            - One is a waxwork. The other is at Three Cranes Stairs, with a tray.
            - She is Nan Tolliver.
          wrong: tu -2
          success: [set named, give countermand, replace stranger with rider]
      ring:
        back: A ring of blue light
        sealed: answered
        seal: It will not wake until she hears her call sign.
        title: The spot
        text: >-
          Here, twelve feet above the river bed, a young agent arrived for an afternoon's survey.
          With your link to carry her, she could go back.

          She has not moved. “Nan will have her own head again,” she says. “And Pip will still have
          a mother. One of them.” She will not go while anyone is in danger.
        gist: Once the crowd is safe, we can take her home from here.
        choices:
          - {label: Bring her home, needs: saved, do: end homecoming}
      sledge:
        back: A child on a sledge
        sealed: named
        seal: The woman stands between you and the child.
        title: Pip, up past her bedtime
        text: >-
          “Blue Mam's going on a journey, and Brown Mam's staying. Wren's to take me ashore before
          twelve.” She kicks the sledge.

          “Brown Mam wrote something in the diary, but Blue Mam never reads her side. She says it's
          private. They've got the same eyes, so it's quite hard.”
        gist: Nan wrote something in the diary at Cold Harbour that the agent has never read.
        read: open garret
        choices:
          - label: Show her Nan's page, and tell her she may stay
            needs: saved and answered and team has diary
            do: end overwinter
      runner:
        back: A distant lantern
        sealed: named
        seal: You have no name to give him.
        title: Thrale, keeping his distance
        text: >-
          He has followed the pennies this far, and is waiting for the whistle. She did stake two
          thousand lives on your being clever. On some nights, you remember, you were not.
        gist: Once the crowd is safe, Thrale's whistle would have her arrested.
        choices:
          - {label: Blow the whistle, needs: saved and team has whistle, do: end newgate}
      stakes:
        back: A line of stakes
        title: Her own way home
        text: >-
          She has marked a path over the good ice, straight to London Bridge. Each stake has a rag
          on it, at the height of a child's hand.
        gist: A marked path leads to London Bridge at no cost.
        read: open bridge
        choices:
          - {label: Follow it to the bridge (no TU), needs: not saved, do: travel to bridge free}
    spares:
      rider:
        back: Nan Tolliver
        overlays: nan-lit
        title: Nan, and somebody else
        text: >-
          “I saw you on the stairs and I dropped the tray. I wanted to call it off then. But if
          nobody was going to drown, you'd never have been sent, so it had to be you that stopped
          it. The Friar to flood, or the elephant to wake: I left everything where you'd find it.

          “That's Nan's name, though. Nobody has said mine since 1789.”
        gist: >-
          She staged the disaster so that the Agency would come. She wants to hear her own call
          sign.
        puzzle:
          question: What is her call sign?
          answers: [Dunlin, Agent Dunlin]
          clues: [flags, leaf-one, leaf-two]
          hints:
            - She has hung it all over the fair. Look at the flags at Three Cranes Stairs.
            - Half of the alphabet is in the brig's cabin, and half is a kite at the Frost Press.
            - It is a shore bird of six letters. The third and the last are N.
            - It is Dunlin.
          wrong: tu -1
          success:
            - announce: >-
                “Dunlin, this is the Agency. We read you.” She sits down on the ice, all at once,
                like a child of nine. The ring begins to shine.
            - set answered
