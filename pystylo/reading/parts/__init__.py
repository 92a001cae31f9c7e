"""The parts of a work: speeches, scenes, acts, chapters and poems.

A module here finds them in one kind of file, and writes a cut into the text at each end of a part. The text is then
cleaned whole, and split at the cuts.
"""
