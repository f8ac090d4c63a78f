import re
import unicodedata
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from prosa import ProsaError, files

WORDS = st.sampled_from("será ação pôr é à Ângela põe lê sã nº R$ “sim” ñ 1ª x+V+FUT".split())
TEXTS = st.lists(st.tuples(WORDS, st.sampled_from(" \t\n")).map("".join), min_size=1).map("".join)


@settings(derandomize=True, deadline=None)
@given(st.text(st.characters(codec="utf-8", exclude_characters="\r\ufeff")))
@example("% charset=windows-1252\nação")
@example("verá\tver+V+FUT+3+SG\nverei\tver+V+FUT+1+SG\n" * 200)
def test_valid_utf8_is_never_read_as_anything_else(text):
    assert files.decode(text.encode(), "file") == unicodedata.normalize("NFC", text)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@settings(derandomize=True, deadline=None, max_examples=50)
@given(text=TEXTS)
def test_files_as_windows_saves_them(encoding, text):
    assert files.decode(text.replace("\n", "\r\n").encode(encoding), "file") == text


def test_bytes_that_are_no_text_are_refused():
    with pytest.raises(ProsaError, match=r"photo\.png: not text"):
        files.decode(b"\x89PNG\x81\x8d\x90", "photo.png")


def test_a_replaced_file_keeps_its_permissions_and_its_links(tmp_path):
    file, link = tmp_path / "secret.pl", tmp_path / "link.pl"
    file.write_text("old")
    file.chmod(0o600)
    link.symlink_to(file)
    files.write_text(link, "ação\n", "\r\n")
    assert file.read_bytes() == "ação\r\n".encode()
    assert (link.is_symlink(), file.stat().st_mode & 0o777) == (True, 0o600)
    assert set(tmp_path.iterdir()) == {file, link}


@pytest.mark.parametrize(
    ("failure", "seen"),
    [(OSError(28, "No space"), ProsaError), (KeyboardInterrupt, KeyboardInterrupt)],
)
def test_an_unfinished_draft_replaces_nothing(tmp_path, failure, seen):
    file = tmp_path / "in.pl"
    file.write_text("old")
    with pytest.raises(seen), files.replacing(file) as draft:
        draft.write("half")
        raise failure
    assert (file.read_text(), list(tmp_path.iterdir())) == ("old", [file])


def test_no_module_overwrites_a_file_in_place():
    package = Path(files.__file__).parent
    in_place = re.compile(r"(?<!files)\.write_text\(|\bopen\([^)]*\"w")
    writers = {
        str(file.relative_to(package))
        for file in package.rglob("*.py")
        if in_place.search(file.read_text(encoding="utf-8"))
    }
    in_scratch_folders = {"lab/corpus/exclusion.py", "lab/corpus/preparation.py", "lm/storage.py"}
    assert writers - in_scratch_folders == {"files.py"}
