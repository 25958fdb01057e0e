"""Bottom-up linkage over a prepared matrix, and cuts of its tree."""
