"""The rules, compiled by mypyc. They know no mission by name."""
