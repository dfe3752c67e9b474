"""From tokens to triples. Each annotation scheme is brought to one set of roles first."""
