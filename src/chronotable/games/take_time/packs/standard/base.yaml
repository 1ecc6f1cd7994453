# The 40 clocks and six Rebirth tokens of the base game, as players have transcribed them.
# Confidence: A, two independent sources agree; B, they partly agree; C, there is one source.

chapters:
  awakening:
    title: Awakening
    clocks:
      I-1:
        difficulty: 1
        hand: fixed
        rules: [no cap]
        segments:
          1: [only solar]
          6: [3 cards]
        confidence: A
      I-2:
        difficulty: 1
        hand: fixed
        rules: [no cap]
        segments:
          3: [total 8..12]
          4: [3 cards]
        confidence: A
      I-3:
        difficulty: 1
        hand: fixed
        rules: [no cap]
        segments:
          2: [2nd]
          3: [1st]
          6: [total 20..30]
        confidence: A
      I-4:  # one source has near 9, and one Lunar card
        difficulty: 3
        hand: fixed
        segments:
          1: [near 6]
          4: [only solar and lunar]
        confidence: A

  limitation:
    title: Limitation
    clocks:
      II-1:
        difficulty: 2
        hand: fixed
        segments:
          1: [no 1..3]
          2: [no 1..3]
          3: [no 1..3]
        confidence: A
      II-2:
        difficulty: 2
        hand: fixed
        segments:
          3: [no 7..9]
          4: [no 7..9]
        confidence: A
      II-3:
        difficulty: 2
        hand: fixed
        segments:
          1: [no 1..3]
          3: [no 4..6]
          4: [no 7..9]
          6: [no 10..12]
        confidence: A
      II-4:
        difficulty: 1
        hand: fixed
        rules: [no face-up cards]
        confidence: A

  as-within-so-without:
    title: As Within, So Without
    clocks:
      III-1:
        difficulty: 2
        hand: free
        segments:
          2: [highest]
          4: [near 20]
        confidence: A
      III-2:
        difficulty: 1
        hand: free
        segments:
          3: [lowest]
          4: [last]
          6: [lowest]
        confidence: A
      III-3:
        difficulty: 2
        hand: free
        segments:
          1: [highest]
          3: [lowest]
          4: [1st, 2nd]
        confidence: A
      III-4:
        difficulty: 3
        hand: free
        segments:
          1: [highest lunar]
          3: [2 cards]
          4: [near 6]
          5: [lowest solar]
        confidence: A

  roar:
    title: Roar
    clocks:
      IV-1:
        difficulty: 1
        hand: free
        rules: [play highest first]
        segments:
          2: [1st]
          5: [1 card]
        confidence: A
      IV-2:
        difficulty: 2
        hand: free
        rules: [play lowest first]
        segments:
          1: [highest]
          6: [1st]
        confidence: A
      IV-3:
        difficulty: 3
        hand: free
        rules: [play leftmost first]
        segments:
          1: [no 1..3]
          3: [no 1..3]
          5: [no 1..3]
        confidence: A
      IV-4:
        difficulty: 4
        hand: free
        rules: [play leftmost first]
        segments:
          3: [near 12]
          4: [lowest]
          5: [highest]
        confidence: A

  tranquility:
    title: Tranquility
    clocks:
      V-1:
        difficulty: 1
        hand: free
        rules: [2 cards everywhere]
        confidence: B
      V-2:
        difficulty: 3
        hand: free
        rules: [2 cards everywhere]
        segments:
          4: [near 15]
          6: [lowest]
        confidence: B
      V-3:
        difficulty: 3
        hand: free
        rules: [2 cards everywhere]
        segments:
          1: [highest]
          6: [lowest]
        confidence: C
      V-4:
        difficulty: 3
        hand: free
        rules: [2 cards everywhere]
        segments:
          2: [3rd]
          3: [only solar and lunar]
          4: [only solar and lunar]
          5: [2nd]
        confidence: B

  as-above-so-below:
    title: As Above, So Below
    clocks:
      VI-1:
        difficulty: 3
        hand: free
        rules: [2 cards everywhere, order by difference]
        segments:
          3: [highest]
        confidence: C
      VI-2:
        difficulty: 4
        hand: free
        rules: [2 cards everywhere, order by difference]
        segments:
          4: [no 1..3]
          5: [only solar and lunar]
        confidence: B
      VI-3:
        difficulty: 4
        hand: free
        rules: [2 cards everywhere, order by difference]
        segments:
          2: [near 12]
          5: [2nd, 3rd]
        confidence: B
      VI-4:
        difficulty: 4
        hand: free
        rules: [2 cards everywhere, order by difference]
        segments:
          1: [lowest solar]
          2: [near 14]
          4: [highest lunar]
        confidence: C

  intrusion:
    title: Intrusion
    clocks:
      VII-1:
        difficulty: 3
        hand: free
        segments:
          1: [draw]
          3: [no 7..9]
          4: [no 7..9]
        confidence: B
      VII-2:
        difficulty: 3
        hand: free
        segments:
          3: [draw]
          4: [last]
          6: [draw]
        confidence: C
      VII-3:
        difficulty: 3
        hand: free
        segments:
          4: [lowest solar, highest lunar]
          5: [draw]
          6: [only solar and lunar]
        confidence: C
      VII-4:
        difficulty: 4
        hand: free
        segments:
          1: [draw]
          3: [draw]
          5: [draw]
        confidence: C

  revolution:
    title: Revolution
    clocks:
      VIII-1:
        difficulty: 2
        hand: free
        segments:
          2: [closed]
          4: [total 16..20]
          6: [turn cw]
        confidence: B
      VIII-2:
        difficulty: 3
        hand: free
        segments:
          1: [turn cw]
          2: [closed]
          3: [closed]
          4: [turn cw]
          6: [closed]
        confidence: C
      VIII-3:
        difficulty: 2
        hand: free
        segments:
          1: [2 cards]
          3: [1 card]
          4: [turn cw]
          5: [turn cw]
          6: [turn cw]
        confidence: C
      VIII-4:
        difficulty: 3
        hand: fixed
        segments:
          1: [turn cw]
          2: [turn cw]
          5: [turn ccw]
          6: [turn ccw]
        confidence: C

  unity:
    title: Unity
    clocks:
      IX-1:
        difficulty: 3
        hand: free
        rules: [equal totals 3 and 4]
        segments:
          4: [highest]
        confidence: C
      IX-2:
        difficulty: 3
        hand: free
        rules: [neighbours differ by 2]
        confidence: C
      IX-3:
        difficulty: 5
        hand: free
        rules: [equal totals 1 and 2, equal totals 4 and 5]
        segments:
          1: [lowest]
          4: [lowest]
        confidence: C
      IX-4:
        difficulty: 5
        hand: free
        rules: [spread 4]
        confidence: B

  cohesiveness:
    title: Cohesiveness
    clocks:
      X-1:
        difficulty: 2
        hand: fixed
        segments:
          6: [first cards start]
        confidence: C
      X-2:
        difficulty: 4
        hand: fixed
        segments:
          2: [3 cards]
          5: [first cards start]
        confidence: C
      X-3:
        difficulty: 3
        hand: fixed
        segments:
          2: [1st]
          4: [first cards start]
          5: [last]
        confidence: C
      X-4:
        difficulty: 5
        hand: fixed
        segments:
          2: [first cards start]
          3: [second hand]
        confidence: C

tokens:
  hand-over:
    title: Hand-over
    rules: [hand-over]
  second-hand:
    title: Second Hand
    rules: [loose second hand]
  # These four rest on one source.
  solar-first:
    title: Solar first
    rules: [play solar first]
  spread-12:
    title: Spread 12
    rules: [spread 12]
  shrinking-highs:
    title: Shrinking highs
    rules: [shrinking highs]
  fewer-reveals:
    title: Fewer reveals
    rules: [2 fewer reveals]
