"""Evidence that a sceptic can check: a score traced to the words of a text and to features that a reader knows."""
