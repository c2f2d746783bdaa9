"""The bot's services, shared by all games and front ends: lobbies, turns, clocks, ratings and people."""
