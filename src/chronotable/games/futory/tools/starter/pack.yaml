format: 1
game: futory
name: starter
title: Starter
# Your cards join Unity's Bazaar. One with the key of a Unity card replaces it, whole.
# For a set that stands alone, delete this line and add a `deck`.
extends: unity
