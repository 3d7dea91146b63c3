"""Playing a mod of the table framework on the headless table, as its players would."""
