"""Figures. Each is drawn from a finished result, so it can be restyled without a rerun.

`style` says how figures should look, and `canvas` gives that look to any drawing. `palette`, `fonts`, `samples`,
`points` and `space` colour and name things. Every other module draws one kind of result.
"""
