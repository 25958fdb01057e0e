"""Association rules: making them, their measures and filters, and recommendations."""
