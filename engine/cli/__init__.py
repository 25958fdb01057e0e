"""sheetmine-cli: options become a plan, which is carried out and printed."""
