"""The card format, and the text and rules that are made from it."""
