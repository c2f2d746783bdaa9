"""Everything that touches Discord: slash commands, clicks and delivery."""
