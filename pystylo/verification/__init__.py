"""Did this person write it? Likelihood ratios, calibrated on cases made from a reference population."""
