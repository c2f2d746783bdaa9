"""One game per channel: lobby, seats, turns, clocks and ratings."""
