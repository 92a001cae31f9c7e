"""From a file's characters to its author's words: without boilerplate and markup, and with broken words joined."""
