"""The scatter plot of clusters."""
