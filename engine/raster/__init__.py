"""Many points in a plane: drawing them as pixels, and finding them again."""
