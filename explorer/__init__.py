"""Thesaurus Explorer."""
