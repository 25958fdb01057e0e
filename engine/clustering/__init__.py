"""What groups there are: features, K-Means, linkage, scores and profiles."""
