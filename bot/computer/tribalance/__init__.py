"""How the computer plays Tribalance."""
