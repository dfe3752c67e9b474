"""The Evaluate page: every experiment as a table and figures that lead back to words."""
