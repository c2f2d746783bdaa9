"""Pipeline's words, controls and scenes."""
