"""What a command or a click does. Both call the same function here, so they cannot drift apart."""
