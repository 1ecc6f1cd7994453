format: 1
game: take-time
name: standard
title: Take Time with Mirage
