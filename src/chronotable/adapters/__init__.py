"""The games in the forms that research libraries expect. docs/research.md describes them."""
