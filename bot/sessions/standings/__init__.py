"""What finished games leave behind: results, ratings and leaderboards."""
