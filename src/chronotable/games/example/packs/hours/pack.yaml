format: 1
game: example
name: hours
title: The hours of a day
hours: {
  h1: 1 h, h2: 2 h, h3: 3 h, h4: 4 h, h5: 5 h, h6: 6 h, h7: 7 h, h8: 8 h,
  h9: 9 h, h10: 10 h, h11: 11 h, h12: 12 h, h13: 13 h, h14: 14 h, h15: 15 h, h16: 16 h,
  h17: 17 h, h18: 18 h, h19: 19 h, h20: 20 h, h21: 21 h, h22: 22 h, h23: 23 h, h24: 24 h,
}
