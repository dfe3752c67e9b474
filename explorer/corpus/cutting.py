"""Cutting a file into parts that end where a sentence does."""

import codecs
import re
from collections.abc import Iterator

from explorer.corpus import limits
from explorer.corpus.containers import Member
from explorer.corpus.formats import DECLARATION, Recognition
from explorer.corpus.pieces import Format, Part
from explorer.errors import EncodingError, InputError

_BLOCK_BYTES = 1 << 20
_RUN_ON = re.compile(rb"\xef\xbb\xbf(?:(?<=[^\n\t]...)(?=(1\t))|(?<=[.!?]...)(?=[A-Z]))")
# What a sentence's first line or tag starts with.
_OPENINGS = {
    Format.CONLLU: (b"\n1\t", b"\n\n"),
    Format.FROG: (b"\n1\t", b"\n\n"),
    Format.VERTICAL: (b"\n<s>", b"\n<s ", b"\n\n"),
    Format.ALPINO: (b"<alpino_ds",),
    Format.TEXT: (b"\n\n", b".\n", b"\n"),
}


def parts_of(member: Member, found: Recognition) -> Iterator[Part]:
    """Parts of about a megabyte, in UTF-8, with Unix line ends and no byte-order marks."""
    if found.format in (Format.WORD, Format.COUNTS):
        yield Part(member.name, 1, member.whole(), 0)
        return
    line, waiting = 1, bytearray()
    openings = _OPENINGS.get(found.format)
    for block in _in_utf8(member, found.encoding):
        if openings and (cut := _last_opening(block, openings)) > 0 and waiting:
            part = _part(member.name, line, b"".join([waiting, memoryview(block)[:cut]]))
            yield part
            line, waiting = line + part.breaks, bytearray(memoryview(block)[cut:])
        else:
            waiting += block
        limit = limits.LINE_BYTES if openings else limits.DOCUMENT_BYTES
        if len(waiting) > limit:
            what = "a line or sentence" if openings else "the document"
            raise InputError(member.name, f"{what} is over the limit of {limit >> 20} MB", line)
    yield _part(member.name, line, bytes(waiting))


def _last_opening(block: bytes, openings: tuple[bytes, ...]) -> int:
    for opening in openings:
        if (at := block.rfind(opening)) >= 0:
            return at + opening.rfind(b"\n") + 1
    return 0


def _part(file: str, line: int, data: bytes) -> Part:
    # Looking for one byte is many times faster than looking for three.
    if b"\xbb" in data:
        # A mark inside a line is where a file without a last line end ran into the next.
        data = _RUN_ON.sub(lambda joint: b"\n" if joint[1] else b" ", data)
        data = data.replace(codecs.BOM_UTF8, b"")
    if (at := data.find(b"\0")) >= 0:
        raise EncodingError(file, "UTF-8", line + data.count(b"\n", 0, at))
    return Part.of(file, line, data)


def _check_declarations(file: str, line: int, block: bytes, encoding: str) -> None:
    """Concatenated XML documents may each name an encoding. Latin-1 would garble the others."""
    # The first declaration is the one that is being followed.
    for declared in DECLARATION.finditer(block, len(codecs.BOM_UTF8) + 1):
        if declared[1].upper() == b"UTF-8":
            cause = f"a document in UTF-8 follows one in {encoding}; give them as separate files"
            raise InputError(file, cause, line + block.count(b"\n", 0, declared.start()))


def _in_utf8(member: Member, encoding: str) -> Iterator[bytes]:
    """UTF-8 passes unchecked, for workers to check."""
    decoder = None
    if codecs.lookup(encoding).name not in ("utf-8", "utf-8-sig"):
        decoder = codecs.getincrementaldecoder(encoding)()
    line, after_return = 1, False
    while True:
        block = raw = member.read(_BLOCK_BYTES)
        if decoder:
            try:
                block = decoder.decode(raw, final=not raw).encode()
            except UnicodeError as error:
                line += raw.count(b"\n", 0, getattr(error, "start", 0))
                raise EncodingError(member.name, encoding, line) from error
            _check_declarations(member.name, line, block, encoding)
            line += block.count(b"\n")
        if not raw:
            return
        # io.IncrementalNewlineDecoder works on text only, and makes two lines of "\r\r\n".
        if after_return:
            block = re.sub(rb"^\r*\n", b"", block)
        after_return = raw.endswith(b"\r") or block.endswith(b"\r")
        if b"\r" in block:
            block = block.replace(b"\r\r\n", b"\n").replace(b"\r\n", b"\n").replace(b"\r", b"\n")
        yield block
