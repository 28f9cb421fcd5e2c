"""The words that can be guessed and the words that can be answers."""
