"""Samples, icons and translations."""
