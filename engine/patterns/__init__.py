"""What goes together: baskets, itemsets, rules, groups and recommendations."""
