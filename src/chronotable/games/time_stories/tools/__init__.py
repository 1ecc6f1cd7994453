"""The authors' tools for missions: check, balance and print."""
