"""Language codes. Tab files and Open Dutch WordNet use three letters, WN-LMF mostly two."""

_TWO_LETTERS = {
    "als": "sq", "arb": "ar", "bul": "bg", "cat": "ca", "ces": "cs", "cmn": "zh", "dan": "da",
    "deu": "de", "dut": "nl", "ell": "el", "eng": "en", "est": "et", "eus": "eu", "fas": "fa",
    "fin": "fi", "fra": "fr", "glg": "gl", "heb": "he", "hrv": "hr", "ind": "id", "isl": "is",
    "ita": "it", "jpn": "ja", "lit": "lt", "nld": "nl", "nno": "nn", "nob": "nb", "pol": "pl",
    "por": "pt", "ron": "ro", "slk": "sk", "slv": "sl", "spa": "es", "swe": "sv", "tha": "th",
}  # fmt: skip


def short_code(code: str | None) -> str:
    """`nl` for `nld`, `NL` and `nl-BE`; '' for a language that is not given or undetermined."""
    code = (code or "").strip().lower().partition("-")[0]
    return "" if code == "und" else _TWO_LETTERS.get(code, code)


def long_code(code: str) -> str:
    codes = {short: long for long, short in _TWO_LETTERS.items()}
    return codes.get(code, code or "und")
