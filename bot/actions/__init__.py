"""What a command or a click does. Both call the same function here, whatever the front end."""
