"""Compression, archives and workbooks."""

import bz2
import gzip
import hashlib
import io
import lzma
import tarfile
import zipfile

import openpyxl
import pytest

from solver.wordlists.pairs import read_pairs
from solver.wordlists.points import read_points
from solver.words import Spelling

LIST = b"cat\ndog\n"


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def tarred(files):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        for name, content in files.items():
            info = tarfile.TarInfo(name)
            info.size = len(content)
            archive.addfile(info, io.BytesIO(content))
    return buffer.getvalue()


def workbook(**sheets):
    book, buffer = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(buffer)
    return buffer.getvalue()


PACKED = {
    "gz": gzip.compress(LIST),
    "bz2": bz2.compress(LIST),
    "xz": lzma.compress(LIST),
    "zip": zipped({"README.txt": "Read me first, please.", "__MACOSX/._a.txt": "x", "a/WORD.LST": LIST}),
    "gz, tar": tarred({"./LICENSE": b"Free for all to use", "./words": LIST}),
    "zip, gz": zipped({"words.gz": gzip.compress(LIST)}),
    "xlsx": workbook(Words=[["cat"], ["dog"]]),
}


@pytest.mark.parametrize("container", PACKED)
def test_content_shows_the_container(read, container):
    found = read(PACKED[container])
    assert list(found.frequencies) == ["cat", "dog"]
    assert found.report.container == container
    assert found.report.sha256 == hashlib.sha256(PACKED[container]).hexdigest()


@pytest.mark.parametrize("container", PACKED)
def test_a_cut_download_is_refused(refusal, container):
    assert "damaged" in refusal(PACKED[container][:-12])


@pytest.mark.parametrize("pack", [zipped, tarred])
def test_several_lists_need_a_choice(read, refusal, pack):
    archive = pack({"lists/us.txt": b"color\n", "lists/uk.txt": b"colour\n"})
    assert "'lists/uk.txt', 'lists/us.txt'. Choose one with --member" in refusal(archive)
    found = read(archive, member="UK.txt")
    assert (list(found.frequencies), found.report.member) == (["colour"], "lists/uk.txt")
    assert "'lists/us.txt'" in refusal(archive, member="fr.txt")


def test_a_member_needs_a_container(refusal):
    assert "Leave out --member" in refusal(LIST, member="words")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"%PDF-1.7\ncat\n", "PDF"),
        (rb"{\rtf1\ansi cat}", "plain text"),
        (zipped({"word/document.xml": "<w/>"}), "plain text"),
        (zipped({}), "empty"),
        (b"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 5\n", "git lfs pull"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), "not a workbook"),
    ],
    ids=range(6),
)
def test_other_kinds_of_file_are_named(refusal, content, cause):
    assert cause in refusal(content)


def test_a_sheet_as_people_make_them(read):
    rows = [
        [],
        [None, "Spring list"],
        [None, "Rank", "Word", "Count"],
        [None, 1, " cat", 1.25],
        [None, 2, True, "7"],
    ]
    found = read(workbook(Notes=[["Made by the club."]], List=rows))
    assert (found.frequencies, found.report.member) == ({"cat": 1.25, "true": 7}, "List")


def test_a_lone_column_loses_its_heading(read):
    assert list(read(workbook(List=[["word"], ["cat"], ["dog"]])).frequencies) == ["cat", "dog"]


def test_several_sheets_need_a_choice(read, refusal):
    book = workbook(Three=[["cat"], ["dog"]], Four=[["cold"], ["warm"]])
    assert "'Three', 'Four'" in refusal(book)
    assert (
        list(read(book, member="four").frequencies)
        == list(read(book, member="2").frequencies)
        == ["cold", "warm"]
    )


def test_a_stray_cell_far_away_is_refused(refusal):
    book, buffer = openpyxl.Workbook(), io.BytesIO()
    book.active["A1"], book.active["XFD1000000"] = "cat", "dog"
    book.save(buffer)
    assert "cells" in refusal(buffer.getvalue())


def test_an_archive_keeps_a_dictionary_with_its_affixes(read):
    archive = zipped({"en.dic": "1\ncat/S\n", "en.aff": "SFX S Y 1\nSFX S 0 s .\n", "notes.txt": "some more"})
    assert list(read(archive).frequencies) == ["cat", "cats"]


def test_pairs_and_points_may_be_workbooks(save):
    pairs = read_pairs(save(workbook(Pairs=[["start", "goal"], ["cold", "warm"]]), "pairs.xlsx"))
    assert [(pair.start, pair.goal) for pair in pairs] == [("cold", "warm")]
    assert read_points(save(workbook(Tiles=[["a", 1], ["q", 10]]), "points.xlsx"), Spelling()) == {
        "a": 1,
        "q": 10,
    }
