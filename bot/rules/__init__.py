"""The games and their records. Pure and immutable: no Discord, no storage, no hidden chance."""
