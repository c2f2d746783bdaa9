"""Whatever falls due without anyone asking, and the time for which the bot was not there."""
