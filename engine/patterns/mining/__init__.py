"""The FP-tree and FP-Growth, over integer-coded baskets."""
