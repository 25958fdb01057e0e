"""K-Means over a prepared matrix: starts, iterations and the search for the best optimum."""
