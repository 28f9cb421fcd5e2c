"""The routes by which organisers set up ladders and their players."""
