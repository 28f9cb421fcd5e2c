"""What others see of a player: ratings, their chart, matches and the score between two players."""
