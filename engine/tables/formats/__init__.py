"""Each kind of file, read into a plain grid of cells."""
