"""The games in the files that a user has chosen, which may be archives of them."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from io import BytesIO
from pathlib import PurePosixPath
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from assistant.game.notation import MAX_BYTES

MOST_BYTES = 20_000_000  # of an archive, packed or unpacked
TOO_LARGE = "An archive may hold 20 MB, unpacked. Put the rest in another."


class Chosen(NamedTuple):
    name: str
    data: bytes
    modified: float  # which dates a game whose file does not say
    fault: str = ""  # why there is no data


def unpacked(file: Chosen) -> Iterator[Chosen]:
    """Each file in an archive, or else the file itself."""
    if not file.data.startswith((b"PK\3\4", b"PK\5\6")):
        yield file
        return
    if len(file.data) > MOST_BYTES:
        yield file._replace(fault=TOO_LARGE)
        return
    try:
        archive = ZipFile(BytesIO(file.data))
    except Exception:  # zipfile has half a dozen kinds
        yield file._replace(fault="The archive is damaged, or is not all there.")
        return
    members, room = [each for each in archive.infolist() if not _is_clutter(each)], MOST_BYTES
    if not members:
        yield file._replace(fault="The archive has no games in it.")
    for member in members:
        data, fault = b"", _fault(member, room)
        if not fault:
            room -= member.file_size
            try:
                with archive.open(member) as stream:
                    data = stream.read(member.file_size + 1)  # no more, whatever it really holds
            except Exception:
                fault = "The archive is damaged there."
        yield Chosen(member.filename, data, _modified(member) or file.modified, fault)


def _is_clutter(member: ZipInfo) -> bool:
    path = PurePosixPath(member.filename)
    return member.filename.endswith("/") or path.name.startswith(("._", ".DS_Store"))


def _fault(member: ZipInfo, room: int) -> str:
    if not member.filename.lower().endswith(".clue"):
        return "A game's name ends in .clue."
    if member.flag_bits & 1:
        return "The archive is locked with a password."
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        return "The archive is packed in a rare way. Make an ordinary .zip."
    if member.file_size > MAX_BYTES:
        return "A game file has at most 1 MB."
    return TOO_LARGE if member.file_size > room else ""


def _modified(member: ZipInfo) -> float | None:
    with suppress(ValueError):
        return datetime(*member.date_time).timestamp()
    return None
