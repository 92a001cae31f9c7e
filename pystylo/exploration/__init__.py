"""The analyses that need no model and no test: `delta`, `mwe` and `describe`."""
