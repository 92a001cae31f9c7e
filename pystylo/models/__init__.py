"""Classifiers, as scikit-learn estimators under one registry."""
