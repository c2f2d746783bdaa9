"""What keeps an unattended bot safe, and tells its host how it is doing."""
