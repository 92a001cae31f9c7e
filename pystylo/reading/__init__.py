"""From files and Python objects to a corpus.

`inventory` decides which files are texts, and a module in `formats` reads each. `cleaning` leaves only the author's
words, and `parts` divides works. `catalogue`, `names` and `joining` gather the columns.
"""
