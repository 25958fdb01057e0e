"""Result tables as workbooks, CSV files and reports."""
