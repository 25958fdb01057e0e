"""From a file to a Table: reading, finding the table, column kinds and roles."""
