"""What a server's managers do: void a game, bar a person, close the season."""
