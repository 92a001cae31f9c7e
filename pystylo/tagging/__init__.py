"""From raw texts to a corpus with lemmas and parts of speech."""
