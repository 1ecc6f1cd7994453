# The places on the plan from the start.
locations:
  stairs:
    title: Three Cranes Stairs
    x: 46
    y: 27
    art: stairs
    description: >-
      Sunset behind St Paul's, and steps down to a white river. A waterman puffs clouds of breath
      beside his plank. A woman in a green bonnet holds out a tray, her face sharp in the clear air.
      A bill-sticker, breath steaming, pastes up an elephant. A string of flags. A man in a red
      muffler breathes like a kettle.
    text: >-
      You arrive in the middle of somebody else's sneeze. Below you, where the Thames should be,
      there is a town: tents, swings, smoke and a fiddle. It is so cold that every word spoken hangs
      in the air afterwards.
    cards:
      gannet:
        back: A waterman with a plank
        title: Old Gannet
        text: >-
          The frost has put him out of work, so he has cut a ditch round the bank and charges for
          the plank.

          “Safe? It's a yard thick. It's London Bridge holds it, see, like a cork. While the ice is
          jammed in them arches you could drive a cathedral over it.” He knows more, and is waiting
          to be liked.
        gist: The ice is sound so long as it stays jammed against London Bridge.
        once: true
        tests:
          - label: Admire his ditch
            skill: charm
            shields: {normal: 3}
            success:
              - announce: >-
                  “Somebody's been sledging kegs off the Patience by night. Navy brig, froze in off
                  Southwark. Mind the dog.”
              - open brig
      nan:
        back: A gingerbread seller
        title: Nan Tolliver
        text: >-
          She looks at you, and the tray tips. Gingerbread birds skate off in all directions.

          “Well,” she says, when she has picked them up. “You took your time, my dears. Last night
          of the fair.” She won't take a penny. “Go and see the elephant, poor soul. Look at her
          feet.”
        gist: Nan Tolliver gave us gingerbread, and says to look at the elephant's feet.
        read: give gingerbread
      bill:
        back: A bill-sticker
        title: Dickon Paste
        text: >-
          TO-NIGHT AT TWELVE, THE DOWAGER WILL CROSS THE THAMES! FREE GIN FOR ALL UPON THE ICE!

          “She was down for Thursday, in daylight. Then somebody paid to have it changed. Five
          thousand bills, from Crake's press. I've three thousand left, if you want a job.”
        gist: >-
          Somebody paid to get the biggest possible crowd on the ice at midnight. Crake's press
          printed the bills.
        choices:
          - {label: Stick bills for 3 shillings, action: true, do: shillings +3}
      flags:
        back: A string of flags
        title: Six flags
        art: flags
        description: >-
          After a green pennant come six flags. Yellow with a blue band across it; red and white
          quarters; a white X on blue; a red diamond on white; a black disc on yellow; a white X on
          blue.
        text: >-
          Bunting, you think, until you see the same six flags in the same order over the fair, and
          again on a roof. They are sewn from petticoats and have been mended for years.

          They face straight up, as if the reader were expected from the sky.
        gist: The same six signal flags hang all over the fair. We need a signal book to read them.
      thrale:
        back: A man in a red muffler
        title: Josiah Thrale, of Bow Street
        text: >-
          He has been watching you since before you arrived, which is a good trick.

          “Somebody has spent four hundred pounds this week on gin, laudanum and bad men. All in
          pennies. Who saves four hundred pounds in pennies? Make no disturbance, or it's the
          watch-house.”
        gist: A Bow Street Runner is after someone who spent 400 pounds, all in pennies.
        once: true
        tests:
          - label: Offer to help
            skill: charm
            shields: {normal: 3}
            success:
              - announce: “Sticky pennies,” he adds, and shows you the way to the watch-house.
              - give whistle
              - open watch-house

  city-road:
    title: City Road
    x: 36
    y: 50
    art: city-road
    description: >-
      A street of striped tents under lanterns. Breath smokes from a stout cook, a child in a green
      scarf on a swing, a skittle man, a turbaned fortune-teller and the people in the crush. None
      comes from the pale gentleman in the booth marked HE KNOWS ALL.
    text: >-
      The high street of a town that is four days old. You can be shaved here, married, robbed, or
      shown a pig that does fractions.
    cards:
      sal:
        back: A sheep on a spit
        title: Sal Whelk
        text: >-
          “Sixpence to look at it, shilling a slice. Yes, it's a fire on ice. No, I haven't thought
          about it.

          “That brute off the Navy brig had a whole leg yesterday. Four men couldn't shift him, and
          then he followed the bone home like a lamb.”
        gist: Mutton costs a shilling. The dog on the Navy brig will do anything for it.
        read: open brig
        choices:
          - {label: Buy a slice, needs: not team has mutton, cost: 1 shillings, do: give mutton}
      pip:
        back: A child on a swing
        title: Pip, aged six
        text: >-
          She studies you for three whole swings.

          “You don't smoke. Everybody smokes when it's cold, look. Haaah.” You try it. Nothing comes
          out.

          “It's because you're two people,” she says kindly. “I know somebody else like that, but
          I'm not to say.”
        gist: A ridden body's breath does not smoke. Pip knows somebody else like us.
        once: true
        tests:
          - label: Push the swing higher
            skill: force
            hits: 2
            success:
              - announce: “I can see our window! Cold Harbour, right at the top, with the flags!”
              - open garret
      skittles:
        back: A skittle alley
        title: Ben Lascar's skittles
        text: >-
          “Three down in one throw wins the skates.” The alley is forty feet of polished Thames. The
          last ball to miss was found at Wapping.
        gist: Three hits in one throw wins a pair of skates.
        tests:
          - {label: Bowl, skill: deftness, hits: 3, success: [give skates, shillings +2]}
      gentleman:
        back: A pale gentleman in a booth
        title: The Silent Gentleman
        text: >-
          He does not blink. No breath comes from him. His eyes follow you with a terrible, ancient
          knowledge.

          You take hold of his wrist, and it comes off. He is wax. There is a price on the back of
          his neck, and a slot where people have been posting money.
        gist: The Silent Gentleman has no breath because he is a waxwork.
        choices:
          - {label: Shake him for coins (2 hue and cry; arrest at 3), do: [shillings +3, hue +2]}
      zenobia:
        back: A fortune-teller
        title: Madame Zenobia, of Egypt and Deptford
        text: >-
          She takes your hand, frowns, and turns it over. “You've two life lines, dear, and one of
          them hasn't started yet. I shall have to charge.”
        gist: Madame Zenobia sells real hints at a shilling each.
        choices:
          - label: Cross her palm (she has four fortunes a night)
            cost: 1 shillings
            limit: none
            do: draw fortunes
      crush:
        back: A crush, and a small quick hand
        title: The Infant Jenkins
        text: >-
          You are wedged between a brewer and his aunt, and somebody is going through your pockets
          in alphabetical order.
        gist: A pickpocket has me. He carries a fine set of picklocks.
        padlock: true
        once: true
        tests:
          - label: Pick his pocket first
            skill: [deftness, force]
            shields: {normal: 3}
            success: [give picklocks, shillings +2]
        choices:
          - {label: Let him have a shilling, cost: 1 shillings, do: release}
          - {label: Shout “Thief!” (1 hue and cry; arrest at 3), do: [release, hue +1]}

  press:
    title: The Frost Press
    x: 42
    y: 70
    art: press
    description: >-
      A lamplit tent hung with drying sheets. A printer stands with hand on hip, her breath smoking.
      A wooden press, stacks of newspapers, a frame of metal type, and a boy puffing as he flies a
      kite with flags printed on it.
    text: >-
      CRAKE & DAUGHTERS have dragged half a ton of press onto the river, because people will pay
      sixpence for anything that says it was printed there. The floor creaks. Come early: this is
      the thin side.
    arrive:
      - {if: team has warrant, then: [open watch-house, replace crake with crake-paid]}
    cards:
      crake:
        back: The printer
        title: Hepzibah Crake
        text: >-
          “The elephant bills? Ordered by note and paid in pennies. They smelled like Christmas. I
          never see the customer; a little girl brings the bag.

          “I print anything. Hymns, ballads, orders of release. People will keep getting locked up.”
        gist: >-
          The pennies smelled of Christmas, and a little girl brought them. Mrs Crake forges orders
          of release.
        tests:
          - label: Talk her into a forgery
            skill: charm
            shields: {normal: 4}
            success: [give warrant, open watch-house, replace crake with crake-paid]
        choices:
          - label: Buy an order of release
            cost: 3 shillings
            do: [give warrant, open watch-house, replace crake with crake-paid]
      platen:
        back: The press
        title: Pull your own souvenir
        text: >-
          The bar has frozen. Under the platen lies a ticket that somebody has already set, and you
          can just see a corner of it. It has an hourglass on it that will not be designed for six
          hundred years.
        gist: There is a ticket with the Agency's logo stuck in the press.
        once: true
        tests:
          - {label: Heave on the bar, skill: force, shields: {normal: 4}, success: give souvenir}
      files:
        back: Old newspapers
        title: The small advertisements
        text: >-
          1796. “AGENT, stranded, seeks Agency. Apply Cold Harbour.”

          1801. “Still here.”

          1807. “Have carved it on a stone at St Magnus, in case you don't take the papers.”

          1813. “What does a person have to DO?”
        gist: >-
          A stranded agent has been advertising for years, from Cold Harbour. There is a stone at St
          Magnus.
        read: [open garret, open st-magnus]
      forme:
        back: A frame of type
        title: Tomorrow's news
        art: forme
        description: >-
          Metal type, in mirror writing. The headline is the Agency's broadsheet. From left to
          right, the two last lines run ?EMOC UOY LLIW WON and ELOP LEE EHT TA TIAW I.
        text: >-
          Set, locked and paid for, to be printed in the morning. You know this headline from the
          Base. Here the last two lines have not been torn off.
        gist: >-
          The disaster is already set in type, backwards, with two lines that the Agency never saw.
        puzzle:
          question: Where is the author waiting?
          answers: [eel pole, at the eel pole, by the eel pole, I wait at the eel pole]
          clues: forme
          hints:
            - Type is set in mirror writing.
            - Read the last line from right to left.
            - At the eel pole.
          wrong: tu -1
          success:
            - announce: >-
                “The eel pole? Dead in midstream,” says Mrs Crake. “Nobody goes there.” Whoever it
                is will expect you to know their name.
            - give proof
      devil:
        back: A boy with a kite
        title: The printer's devil
        text: >-
          His kite is half a page of coloured flags, and it has stuck in the ridge of the tent. “It
          blew off the Navy brig. The other half's still aboard. You can have it if you can get it.”
        gist: Half a page of a signal book is stuck in the roof. The rest is on the Navy brig.
        read: open brig
        once: true
        tests:
          - {label: Climb the tent pole, skill: deftness, shields: {normal: 2}, success: give leaf-two}
    spares:
      crake-paid:
        back: The printer, wiping her hands
        title: Mrs Crake has never seen you
        text: >-
          “What order of release? I only did the elephant bills. Paid in pennies that smelled like
          Christmas, and a little girl brought the bag.”
        gist: >-
          We have the order of release. A little girl paid for the bills, in pennies that smelled of
          Christmas.

  menagerie:
    title: Bellandi's Menagerie
    x: 20
    y: 64
    art: menagerie
    description: >-
      A red tent with a bored lion. A showman waves. An elephant stands with her eyes shut over a
      bucket, her feet strapped into huge felt boots. A keeper with a hook, a grey parrot, and an
      officer with a very large gun. All three men's breath smokes.
    text: >-
      One lion, damp. One parrot. And filling the tent like weather, swaying a little, with her eyes
      shut: the Dowager.
    cards:
      bellandi:
        back: A showman
        title: Signor Bellandi, born Bell
        text: >-
          “Break the ice? Her? She hears it with her feet. She won't set a toe on a bad bridge, and
          where she goes, the crowd goes. Safest animal in England.

          “Only she won't stir for anyone but her Rahmat, and he was took up on Monday for stealing
          a spoon. Then this Slake turns up, with references.”
        gist: >-
          The elephant refuses bad ice, and crowds follow her. She obeys only Rahmat, who is in the
          watch-house.
        read: open watch-house
      bucket:
        back: The elephant's head
        overlays: {art: forefoot-bare, if: unshod}
        title: The Dowager
        text: >-
          She is drugged to the eyelashes. The bucket reeks of laudanum, and the bottle beside it is
          from Meakin's in Thames Street. Like this she would walk off a cliff.

          Her trunk finds your face and rests there, as if she could tell there were two of you.
        gist: The elephant is full of laudanum from Meakin's. She needs an antidote.
        read: open apothecary
        choices:
          - label: Give her the antidote
            needs: team has draught
            do:
              - announce: >-
                  One eye opens. She sneezes the lion's cage across the tent. With bare feet and a
                  friend to lead her, she could empty the river from Blackfriars.
              - take draught
              - set sober
              - open crossing
              - replace bucket with wide-awake
      boots:
        back: The elephant's feet
        sealed: slake-gone
        seal: Slake lets nobody near her feet.
        title: Four felt boots
        text: >-
          Three inches thick, and buckled on with wire. They are not for warmth. Somebody knew
          exactly how an elephant tells good ice from bad, and has blindfolded her feet.
        gist: The boots stop her from feeling the ice. They must come off.
        tests:
          - label: Unpick the wire
            skill: deftness
            shields: {normal: 7}
            success: &unshod [set unshod, replace boots with bare-feet]
        choices:
          - {label: Cut them off, needs: team has shears, do: *unshod}
      slake:
        back: A keeper with a hook, spoiling for a fight
        title: Slake
        text: >-
          “I'm paid to walk her to the middle at twelve and keep the crowd looking. Who by? By a bag
          of pennies.” He shifts his grip on the hook. “Show's over.”
        gist: Slake guards the elephant's feet. He can be beaten, or outbid.
        tests:
          - label: Take the hook off him
            skill: force
            shields: {normal: 3, skull: 2}
            success: [set slake-gone, give boathook, replace slake with no-slake]
        choices:
          - label: Outbid the pennies
            cost: 4 shillings
            do: [set slake-gone, replace slake with no-slake]
      perch:
        back: A grey parrot
        overlays: {art: parrot-gone, if: team has parrot, back: The parrot's perch}
        title: The parrot
        text: >-
          It looks you over and says, in a woman's voice, very tired: “Agency, come in. Agency, come
          in. Agency, this is— oh, what's the use. Pip, get down from there.”

          The label on the perch says “Bought of a lodger, Cold Harbour.”
        gist: >-
          The parrot is calling the Agency! It came from a lodger in Cold Harbour, who knows a Pip.
        read: open garret
        once: true
        tests:
          - {label: Answer it, skill: charm, hits: 2, success: recruit parrot}
      orde:
        back: An officer with a very large gun
        title: Captain Orde
        text: >-
          He is here in case she runs mad, and has been hoping all week. “Say the word. One word
          from a member of the public.”

          It is what Analysis recommends. But the ice out there carries coal wagons, and you could
          not take it back.
        gist: Orde will shoot the elephant if asked. That looks like a terrible mistake.
        pick_one: true
        choices:
          - {label: Tell him to shoot her, needs: not ashamed and not saved, do: end shot}
          - label: Tell him there is a tiger in Southwark
            do:
              - announce: >-
                  He leaves at a run, and every watchman in earshot goes with him. He has dropped
                  his purse.
              - hue = 0
              - shillings +2
    spares:
      wide-awake:
        back: The elephant's head, with its eyes open
        overlays: [elephant-awake, {art: forefoot-bare, if: unshod}]
        title: The Dowager, awake
        text: >-
          She has stood on the bucket, and not by accident. The eye that looks you over is small,
          brown, and has a great deal of room behind it.
        gist: >-
          The elephant is awake. With bare feet and a friend, she can lead the crowd from
          Blackfriars.
        choices:
          - label: Put on the coronet and lean towards her
            needs: team has coronet and unshod
            secret: true
            do:
              - announce: >-
                  It is like stepping out of a cupboard into a cathedral. Somebody enormous moves
                  over politely to make room. One of you is now an elephant.
              - swap to dowager
      bare-feet:
        back: The elephant's feet, bare
        overlays: hindfoot-bare
        title: Eighteen toenails
        text: >-
          The boots are off. Each foot spreads on the ice like a hand on a door. A family has
          already moved into the left hind boot.
        gist: The boots are off, and she can feel the ice.
      no-slake:
        back: Where the keeper stood
        overlays: keeper-gone
        title: Slake has given notice
        text: >-
          He left by the back of the tent, where there was not previously a door. Nobody is guarding
          her feet.
        gist: Slake is gone. We can get at her feet.

  tavern:
    title: The Lapland Arms
    x: 58
    y: 55
    art: tavern
    description: >-
      A warm, brown booth roofed with oars. Three watermen sing. A landlady stands by a copper pot,
      a boy with a sack by the stove, and a huge woman arm-wrestles over a barrel. Someone lies
      under a cask marked FREE GIN.
    text: >-
      Built on Tuesday out of sails and oars, and it already has regulars. It is the one warm place
      on the river. Nobody cares to think about what that means for the floor.
    cards:
      watermen:
        back: Watermen, singing
        title: The song of the arches
        text: >-
          Every apprentice learns the seven great arches of London Bridge this way.

          “Start from Paul's and count away: / Mill and Maiden, wet with spray, / Gut and Gallows,
          Friar and Fool, / and Farthing, out by Southwark pool.”

          There are forty more verses, about the Maiden.
        gist: >-
          Counting away from St Paul's, the arches are Mill, Maiden, Gut, Gallows, Friar, Fool,
          Farthing.
      landlady:
        back: The bar
        title: Mother Hoarfrost
        text: >-
          Her name is Higgs, but she is making the most of the week. “Purl, flip, dog's nose, or
          coffee? I don't advise the coffee. Dr Meakin buys it to start people's hearts.”
        gist: Her coffee costs a shilling. Dr Meakin uses it as a medicine.
        read: open apothecary
        choices:
          - {label: Buy the coffee, needs: not team has coffee, cost: 1 shillings, do: give coffee}
          - {label: A round of flip (2 LP to all here), cost: 1 shillings, do: [{for: here, do: lp +2}]}
      coal-boy:
        back: A boy with a sack
        title: The coal boy
        text: >-
          “A sack a night, I leave, at the foot of London Bridge, and a man comes and fetches it in.
          He's living inside one of the arches. Keeps a stove roaring day and night, he says, or the
          goods get damp.

          “I never saw which. You'd think it'd show, all that heat.”
        gist: >-
          Someone keeps a stove roaring inside one arch of London Bridge. The heat ought to show.
        read: open bridge
      marguerite:
        back: An arm-wrestling match
        title: Big Marguerite
        text: >-
          A prisoner of war, on parole; she took the place of her husband, who had a cold. She has
          beaten nineteen watermen tonight and is reading a novel with her other hand.
        gist: Beating Marguerite at arm-wrestling wins four shillings. Losing hurts.
        tests:
          - {label: Wrestle her, skill: force, hits: 3, success: shillings +4, failure: lp -1}
      gin:
        back: Free gin, and its results
        title: The cask
        text: >-
          One of twenty, all paid for. The man underneath has a message for you. “She cried,” he
          says. “When she paid. Who cries, buying gin for two thousand people?” He thinks. “Bonnet,”
          he adds, and passes away into sleep.

          The gin is taking the paint off the tap.
        gist: The gin was paid for by a woman in a bonnet, who cried.
        choices:
          - {label: Try the gin, do: give skinful}
