"""The Browse page: a column of neighbours for each model, and the evidence below them."""
