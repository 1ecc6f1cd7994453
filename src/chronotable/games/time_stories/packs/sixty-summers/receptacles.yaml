# Each friend is two receptacles. The mission's `arrive` trigger swaps them when the year changes.
receptacles:
  golnar:
    title: Old Golnar
    art: golnar
    description: A broad old woman in a red headscarf.
    text: >-
      The baker, aged 72. Has buried two husbands and could have carried both. At twelve she is the
      strongest child in town.
    skills: {muscle: 3, nimbleness: 1, tongue: 2}
    resistance: 3
    lp: 4
    tags: [elder]
    start: {coppers: 2}
    powers:
      - {title: Sixty years of dough, skill: muscle, hits: 1, recharge: 4}
      - &blunt {title: Says what she thinks, skill: tongue, if: not alone, dice: -1}
  daud:
    title: Old Daud
    art: daud
    description: A thin old man with a blue turban and a long white beard.
    text: >-
      The storyteller, aged 70. Tells every story but one. At ten he is merely a liar.
    skills: {muscle: 1, nimbleness: 1, tongue: 4}
    resistance: 2
    lp: 3
    tags: [elder, lettered]
    start: {coppers: 1}
    powers:
      - {title: Needs an audience, skill: tongue, if: company >= 3, hits: 1}
      - {title: Dries up, skill: tongue, if: alone, dice: -2}
  parviz:
    title: Old Parviz
    art: parviz
    description: A gaunt, smiling man in a tall felt hat.
    text: >-
      The dervish, aged 71. Gave up food, more or less, the day after the star. At eleven he is
      nearly spherical.
    skills: {muscle: 2, nimbleness: 2, tongue: 3}
    resistance: 4
    lp: 2
    tags: [elder]
    powers:
      - {title: Wants nothing, if: coppers = 0, dice: 1}
      - {title: Ashamed of money, if: coppers >= 1, dice: -1}
  anahid:
    title: Old Anahid
    art: anahid
    description: An old woman in a white veil, with clouded eyes.
    text: >-
      The midwife, aged 70. Blind now, and has delivered everybody. At ten she is usually on a roof.
    skills: {muscle: 1, nimbleness: 3, tongue: 3}
    resistance: 2
    lp: 3
    tags: [elder]
    start: {coppers: 2}
    powers:
      - {title: At home in the dark, if: at gallery or at deep, dice: 2}
      - {title: Needs an arm, skill: [muscle, nimbleness], if: alone, dice: -1}
  tahir:
    title: Old Tahir
    art: tahir
    description: A neat, anxious man with a trimmed grey beard and a white turban.
    text: >-
      The tax-collector, aged 69. Retired, and still crossed the street from. At nine he tells
      tales. He was the one who was counting.
    skills: {muscle: 2, nimbleness: 2, tongue: 2}
    resistance: 2
    lp: 3
    tags: [elder, lettered]
    start: {coppers: 5}
    powers:
      - {title: A small consideration, skill: tongue, cost: 1 coppers, hits: 2}
      - {title: Widely disliked, skulls: 1}
  bibi:
    title: Old Bibi
    art: bibi
    description: A weather-beaten woman in a fur-edged cap.
    text: >-
      The camel-driver, aged 65. Has been to China twice, to get away from here. At five she tags
      along.
    skills: {muscle: 3, nimbleness: 2, tongue: 2}
    resistance: 3
    lp: 4
    tags: [elder]
    start: {coppers: 2}
    powers:
      - {title: Gets a team pulling, skill: muscle, helps: true, dice: 1}
      - {title: Cannot bear a roof, if: at gallery or at deep, dice: -1}

  young-golnar:
    title: Young Golnar
    art: young-golnar
    description: A sturdy, frowning girl in a red headscarf.
    text: Aged 12. In charge.
    hidden: true
    skills: {muscle: 4, nimbleness: 2, tongue: 1}
    resistance: 3
    lp: 4
    tags: [child]
    powers:
      - {title: Nobody hits my friends, helps: true, resistance: 1}
      - *blunt
  young-daud:
    title: Young Daud
    art: young-daud
    description: A boy in a blue cap with a very honest expression.
    text: Aged 10. His uncle is a genie.
    hidden: true
    skills: {muscle: 1, nimbleness: 3, tongue: 3}
    resistance: 2
    lp: 3
    tags: [child, lettered]
    powers:
      - {title: "No, but really", skill: tongue, reroll: 2, recharge: 4}
      - {title: Known liar, skill: tongue, if: trouble >= 1, dice: -1}
  young-parviz:
    title: Young Parviz
    art: young-parviz
    description: A round, happy boy in a felt hat.
    text: Aged 11. Is eating something.
    hidden: true
    skills: {muscle: 3, nimbleness: 1, tongue: 2}
    resistance: 4
    lp: 4
    tags: [child]
    powers:
      - {title: Runs on halva, cost: 1 coppers, dice: 2}
      - {title: Gets stuck, skill: nimbleness, skulls: 1}
  young-anahid:
    title: Young Anahid
    art: young-anahid
    description: A sharp-eyed girl with long black hair and a grazed chin.
    text: Aged 10. Can see a hawk over the next province. You had forgotten about colours.
    hidden: true
    skills: {muscle: 2, nimbleness: 4, tongue: 1}
    resistance: 3
    lp: 2
    tags: [child]
    powers:
      - {title: Better by herself, skill: nimbleness, if: alone, hits: 1}
      - {title: Shy, skill: tongue, if: company >= 3, dice: -1}
  young-tahir:
    title: Young Tahir
    art: young-tahir
    description: A very clean boy in a white cap.
    text: >-
      Aged 9. Grown-ups trust him. The first time he wins a test in each run, he tells, and that makes 1
      trouble.
    hidden: true
    skills: {muscle: 1, nimbleness: 2, tongue: 4}
    resistance: 2
    lp: 3
    tags: [child, lettered]
    triggers:
      - {on: success, limit: run, do: trouble +1}
  young-bibi:
    title: Young Bibi
    art: young-bibi
    description: A tiny girl with enormous eyes.
    text: Aged 5. Wait for her.
    hidden: true
    skills: {muscle: 1, nimbleness: 3, tongue: 3}
    resistance: 4
    lp: 2
    tags: [child]
    powers:
      - {title: Lost, if: alone, dice: -1}
    choices:
      - {label: Burst into tears (clears the trouble), needs: trouble >= 1, do: trouble = 0}
