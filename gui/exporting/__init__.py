"""The window's side of exporting: where to write, the pictures, and PDF."""
