"""What a kind of result can show and what it cannot. The outcome's own notes say what holds for this run."""

OUT_OF_MEMORY = "Out of memory. Select fewer documents, or use fewer samples or features."
LIMITS = {
    "delta": (
        "A tree shows which samples are alike, not why: genre, period, topic and editing move frequencies as "
        "authorship does. Any set of texts gives a tree, so a branch is no test of significance."
    ),
    "mwe": (
        "The scores say that two words stand together more often than chance would have them, not that they "
        "mean one thing. Names and formulas score high too, so read the lines in context before you keep a pair."
    ),
    "compare": (
        "A difference between groups does not name its cause: they may also differ in period, role or topic. "
        "Keywords are the strongest of many, so read them in context before you rest a claim on one."
    ),
    "trend": (
        "Genre, subject, spelling and an editor's punctuation also change with time. An interval holds for texts like "
        "the dated ones: a text from outside their span is drawn in towards it."
    ),
    "classify": (
        "The accuracy holds for texts like these. Read it against the baselines, and bear in mind that a "
        "classifier uses whatever goes with the label, such as topic or period."
    ),
    "attribute": (
        "The verdict weighs only the candidates given, and assumes that their known texts are like the unknown "
        "ones in genre and period. Short texts, joint work and heavy editing all weaken it."
    ),
    "verify": (
        "A ratio weighs the evidence of style. It is not the probability that someone wrote a text, which also needs "
        "a prior (see the table of posteriors). It holds only if the reference is like the texts in genre and period "
        "and stands for the other possible writers, and if nobody disguised or imitated a style."
    ),
    "rolling": (
        "Neighbouring windows that overlap are not independent evidence, and a change may be misplaced by up "
        "to a window's length. A shift of genre or narrator can look like a change of hand."
    ),
}
