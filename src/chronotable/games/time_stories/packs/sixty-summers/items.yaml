items:
  lamp:
    title: The stargazer's lamp
    text: >-
      Sealed brass, with a red glass. It burns from dusk to dawn on one filling, and does not mind
      being dropped.
  rope:
    title: Twelve fathoms of rope
    text: Goat hair and silk. It would go round a child's waist, under a shawl, and hardly show.
  jar:
    title: Blue glazed jar
    text: >-
      With a lid, and wax to seal it. “Keep a thing dry till Judgement Day,” says the potter, “or
      I'll give you your money back on the day.”
  sapling:
    title: Plane sapling
    text: A stick with two leaves. The gardener says it has ambitions.
  fresh-deed:
    title: The deed, in 1006
    text: >-
      It gives eleven parts in twelve of the water to the town, for ever. No child could keep this
      for sixty years; the steward will search every house. It needs a jar, and somewhere that
      nobody will dig.
  old-deed:
    title: The deed, sixty years on
    text: >-
      As crisp as the day it was stolen. It is witnessed by the stargazer, and dated by the position
      of Saturn.
  log-book:
    title: The stargazer's log
    agency: true
    text: >-
      Forty years of Saturn, in the same hand that witnessed the deed. A judge would want no more.
  seal-print:
    title: The scribe's register
    agency: true
    text: >-
      Every deed he ever drew, with a print of its seal. The landlord's own copy is not in it. A
      judge would want no more.
  verdict:
    title: The judge's ruling
    fleeting: true
    text: The sluice is to be opened forthwith. He has underlined “forthwith” and gone to unpack.
  knucklebones:
    title: Five knucklebones
    text: >-
      One is dyed red and weighted with lead. Nobody who was handed these could doubt that he was
      being asked to play.
  halva:
    title: Slab of halva
    text: It is no different after sixty years.
    choices:
      - {label: Share it (2 LP to all here), needs: lp <= 2, cost: halva, do: [{for: here, do: lp +2}]}
  sling:
    title: A sling
    text: Confiscated four times.
    powers:
      - {title: Sling, skill: nimbleness, if: is child, dice: 1}
  stick:
    title: A good stick
    text: For leaning on, pointing with and making oneself clear.
    powers:
      - {title: A good stick, skill: [muscle, tongue], if: is elder, dice: 1}
  waterskin:
    title: Half a waterskin
    text: It tastes of goat. It is the best thing you have ever drunk.
    choices:
      - {label: Pass it round (clears the thirst), needs: thirst >= 1, do: thirst = 0}
  pick:
    title: Karim's short pick
    text: The handle has worn to the shape of his hand.
    powers:
      - {title: Karim's pick, skill: muscle, if: is elder, hits: 1}
  bowl:
    title: The water-clock bowl
    agency: true
    text: >-
      A copper bowl with a pinhole, which sinks in exactly one share of time. You have put a thumb
      of wax in the hole. It adds 2 TU to each later run.
    triggers:
      - {on: start, do: tu +2}
  message:
    title: What Karim would have said
    agency: true
    text: >-
      Sohrab has it by heart. “Tell her I'm not angry about the shaft. Tell her it was a very good
      place.”
    powers:
      - {title: Something to deliver, if: at gallery or at deep or at valley, dice: 1}
  confession:
    title: What happened
    kind: returned
    text: >-
      Tahir had counted to ninety-one when somebody screamed, and there was the star, low in the
      south, so bright that it cast shadows. You all ran up on the roofs. There was music. You were
      allowed to stay up.

      It was morning before anyone thought of Mahi. When her father asked, you said that you had not
      been playing.

allies:
  omar:
    title: Omar
    text: >-
      Seventeen, and has never seen anything that he did not want to measure. He waits in 1066 while
      you are remembering.
    powers:
      - {title: Works out the angle, if: is elder, skill: [muscle, nimbleness], reroll: 2}
  monkey:
    title: The monkey
    text: >-
      He will cause any distraction you like, and several that you don't. He stays in 1006 while you
      are old.
    powers:
      - {title: Extra hands, if: is child, skill: nimbleness, hits: 1}
