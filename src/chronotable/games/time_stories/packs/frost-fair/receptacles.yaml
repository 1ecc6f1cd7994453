receptacles:
  bess:
    title: Bess Harrow
    art: bess
    description: A broad, red-haired woman with a plaster across her nose.
    text: The Billingsgate Venus, prizefighter. Unbeaten, and barred from eleven parishes.
    skills: {force: 4, charm: 1, deftness: 2}
    resistance: 3
    lp: 4
    start: {shillings: 1}
    powers:
      - {title: Plays to the house, skill: force, if: company >= 3, hits: 1}
      - {title: Hates to be watched fumbling, skill: deftness, if: not alone, dice: -1}
  lamb:
    title: Parson Lamb
    art: lamb
    description: A rosy old parson in spectacles.
    text: Came to preach against the fair on Tuesday, and has not been home since.
    skills: {force: 1, charm: 3, deftness: 2}
    resistance: 2
    lp: 3
    tags: [clergy]
    start: {shillings: 2, brandy: 3}
    powers:
      - {title: The spirit moves him, cost: 1 brandy, dice: 2}
      - {title: The shakes, if: brandy = 0, dice: -1}
    choices:
      - label: Pass the flask (1 LP to all here)
        needs: not alone
        cost: 1 brandy
        do: [{for: here, do: lp +1}]
  smut:
    title: Smut
    art: smut
    description: A grinning, sooty child with a sweep's brush.
    text: A sweep's boy of ten. Has been inside all the best houses in London, from above.
    skills: {force: 1, charm: 2, deftness: 4}
    resistance: 4
    lp: 2
    tags: [small]
    start: {shillings: 1}
    powers:
      - {title: Second go, reroll: 3, recharge: 5}
      - {title: Left in a flue once, if: alone, dice: -1}
  quashie:
    title: Bosun Freeman
    art: quashie
    description: A grey-bearded Black seaman with a medal and a gold earring.
    text: >-
      Left a leg at Trafalgar. Its replacement skids: he loses 1 LP the first time he reaches the
      rough ice at the brig or the bridge.
    skills: {force: 3, charm: 2, deftness: 2}
    resistance: 3
    lp: 4
    tags: [sailor]
    start: {shillings: 2}
    powers:
      - {title: "Two, six, heave", skill: force, helps: true, dice: 1}
    triggers:
      - on: arrive
        if: at brig or at bridge
        limit: run
        do: [{announce: The bosun's leg goes one way and the bosun another.}, lp -1]
  lavinia:
    title: Lavinia Thorne
    art: lavinia
    description: A young woman in a pink bonnet with an ostrich feather.
    text: Author of “The Bleeding Abbot”, by A Lady. Here for material.
    skills: {force: 1, charm: 4, deftness: 2}
    resistance: 2
    lp: 3
    tags: [gentry]
    start: {shillings: 5}
    powers:
      - {title: For your trouble, skill: charm, cost: 1 shillings, hits: 2}
      - {title: Unchaperoned, skill: charm, if: alone, dice: -2}
  grimsby:
    title: Joey Grimsby
    art: grimsby
    description: A thin clown with a ruff and red triangles on his cheeks.
    text: >-
      A clown. Has been trying all week to tell someone that his wife has left him.
    skills: {force: 2, charm: 3, deftness: 3}
    resistance: 3
    lp: 3
    start: {shillings: 2}
    powers:
      - {title: Takes the fall, helps: true, resistance: 2}
      - title: Nobody believes a clown
        skill: charm
        if: not with gentry and not with clergy
        dice: -1
  dowager:
    title: The Dowager
    art: dowager
    description: An elephant in a red and gold headcloth, with a copper band above one ear.
    text: >-
      Four tons, forty years old, and very glad of the company. Each place she visits adds 1 to the
      hue and cry, and at 3 the watch arrests you all.
    hidden: true
    tags: [outsize]
    skills: {force: 6, charm: 3, deftness: 3}
    resistance: 6
    lp: 6
    triggers:
      - on: arrive
        if: not at crossing and not saved
        do:
          - announce: >-
              People will notice an elephant. Each place she visits adds 1 to the hue and cry. At 3
              the watch arrests you all, which costs 2 TU.
          - hue +1
