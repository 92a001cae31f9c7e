"""Trees, in three layouts."""
