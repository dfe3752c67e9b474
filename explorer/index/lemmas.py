import polars as pl


def find_repairs(forms, morphology, progress):
    s = pl.String
    return pl.DataFrame(schema={"class": s, "lemma": s, "word": s, "reason": s, "everywhere": pl.Boolean}), []
