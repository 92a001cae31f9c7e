"""How a model is tried fairly: what stays together, folds, scores and tests."""
