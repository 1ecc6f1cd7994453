"""Commands for Take Time."""
