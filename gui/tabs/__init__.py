"""The tabs: a form in, views out."""
