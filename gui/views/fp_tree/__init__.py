"""The FP-tree viewer."""
