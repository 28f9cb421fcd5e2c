"""Playing with people of your choosing: challenges, the lobby, the running score of rematches, and phrases."""
