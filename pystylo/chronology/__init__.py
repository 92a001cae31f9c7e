"""Whether style moves with a year, a date or an age, and where undated texts belong."""
