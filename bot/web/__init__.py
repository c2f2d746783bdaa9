"""The browser front end: the same pages as in Discord, with the controls laid over the picture."""
