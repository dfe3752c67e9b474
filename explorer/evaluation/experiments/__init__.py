"""The experiments: each a function from a `Trial` to a `Result`. `catalogue` names them."""
