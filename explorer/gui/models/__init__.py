"""The Models page: which models agree, and the user's own models."""
