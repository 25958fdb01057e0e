"""The window. It shows and asks; the engine computes."""
