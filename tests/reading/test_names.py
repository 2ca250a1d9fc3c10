"""Lists of first names, as teachers type them and spreadsheets save them."""

import random
import re
import unicodedata

import pytest

from monopoly_junior.language.errors import MalformedInput
from monopoly_junior.reading.names.cells import MOST_BYTES, MOST_COLUMNS, MOST_ROWS
from monopoly_junior.reading.names.reader import read_names

THREE = ["Zoé", "Ben", "Mary Jane"]
ACCENTED = """Zoé Zoë Jörg Jürgen Märta María Iñaki Álvaro Émile Anaïs François Ramón Raúl Hélène
Özlem D’Arcy Jérôme Søren Inès João Ángel Óscar Léa Benoît Adrián"""


def names_in(text, encoding="utf-8"):
    return read_names(text.encode(encoding)).readings[0].names


@pytest.mark.parametrize(
    "text",
    [
        "Zoé\nBen\nMary Jane",
        "\n\n Zoe\u0301 \r\n\r\nBen\u00a0\rMary  Jane\n\n",
        "Zoé, Ben, Mary Jane",
        "Zoé;Ben;Mary Jane;",
        "Zoé\tBen\tMary Jane",
        "Zoé, Ben and Mary Jane",
        "Zoé, Ben\nMary Jane",
        "Zoé,\nBen,\nMary Jane",
        "1. Zoé\n2) Ben\n3 Mary Jane",
        "• Zoé\n• Ben\n- Mary Jane",
        '"Zoé"\n"Ben"\n"Mary Jane"',
        '"Zoé\nBen\nMary Jane',
        "Name\nZoé\nBen\nMary Jane",
        "Class 1b\nZoé\nBen\nMary Jane\nTotal: 3",
        "Mrs Lee's class, 2026\n\nPupil's first name\nZoé\nBen\nMary Jane",
        "sep=;\nNr.;Name;Vorname\n1;Roth;Zoé\n;;\n2;Alt;Ben\n3;Ott;Mary Jane",
        "Die Igel;;\n1;Zoé;w\n2;Ben;m\n3;Mary Jane;w",
        "Élèves\nNom de l’élève\tPrénom(s)\nRoy\tZoé\nLe Gall\tBen\nPetit\tMary Jane",
        "Nº,Apellidos,Nombre\n1,Gil Paz,Zoé\n2,Ruiz,Ben\n3,Sanz,Mary Jane",
        'last_name,first_name,notes\nLee,Zoé,"shy,\nkind"\nOtt,Ben,\nRoy,Mary Jane,',
        ",,\n,First name,DOB\n,Zoé,1/2/2020\n,Ben,3/4/2020\n,Mary Jane,5/6/2020\nTotal,3,",
        "Lee, Zoé\nOtt, Ben\nRoy, Mary Jane",
        '"Lee, Zoé"\n"Ott, Ben"\n"Roy, Mary Jane"',
        "Student;Class\nLee, Zoé;1b\nOtt, Ben;1b\nRoy, Mary Jane;1b",
        "ROY;Zoé\nLE GALL;Ben\nPETIT;Mary Jane",
        "ROY Zoé\nLE GALL Ben\nPETIT Mary Jane",
        "girl,Zoé,z@example.org\ngirl,Ben,b@example.org\ngirl,Mary Jane,m@example.org",
    ],
)
def test_the_first_names_are_found(text):
    assert names_in(text) == THREE


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "mac_roman"]
)
@pytest.mark.parametrize(
    "name",
    ACCENTED.split(),
)
def test_one_accent_is_enough_to_tell_the_encoding(name, encoding):
    assert names_in(f"Ben\r\n{name}", encoding) == ["Ben", name]


def test_names_that_resemble_headings_or_titles_stay():
    names = [
        "Al",
        "Del",
        "Emma 2",
        "Child 12",
        "Emma B.",
        "Noa",
        "Nino B",
        "Missy",
        "李明",
        "Łucja",
        "=Sam",
    ]
    assert names_in("\n".join(names)) == names
    assert names_in("Ada\nNina\nNino\nBen") == ["Ada", "Nina", "Nino", "Ben"]


def test_names_parted_by_spaces_alone():
    assert names_in("Ada Ben Cy") == ["Ada", "Ben", "Cy"]
    assert names_in("Mary Jane") == ["Mary Jane"]


def test_namesakes_are_both_kept_and_told_apart_where_surnames_allow():
    assert names_in("Emma\nBen\nEmma") == ["Emma", "Ben", "Emma"]
    listed = "First name,Surname\nEmma,Smith\nEmma,Stone\nEmma,Lee\nBen,Lee"
    assert names_in(listed) == ["Emma Sm.", "Emma St.", "Emma L.", "Ben"]


@pytest.mark.parametrize(
    ("surnames", "called"),
    [
        (["Schmidt", "Schneider"], ["Emma Schm.", "Emma Schn."]),
        (["Li", "Lin", "Lind"], ["Emma Li", "Emma Lin", "Emma Lind"]),
        (["Lee", "Lee"], ["Emma", "Emma"]),
        (["Lee", "Lee", "Ott"], ["Emma L.", "Emma L.", "Emma O."]),
    ],
)
def test_of_a_surname_only_what_helps_is_kept(surnames, called):
    assert names_in("First name,Surname" + "".join(f"\nEmma,{s}" for s in surnames)) == called


def test_full_names_lose_their_surnames_unless_she_wants_them():
    first, whole = read_names(b"Ada Lee\nBen Ott\nAda Roy").readings
    assert first.names == ["Ada L.", "Ben", "Ada R."]
    assert (whole.kind, whole.names) == ("whole", ["Ada Lee", "Ben Ott", "Ada Roy"])


def test_two_columns_with_no_header_are_a_guess_and_both_are_offered():
    found = read_names(b"Ada,Lee\nBen,Ott")
    assert not found.sure
    assert [reading.names for reading in found.readings] == [
        ["Ada", "Ben"],
        ["Lee", "Ott"],
        ["Ada", "Lee", "Ben", "Ott"],
    ]


def test_a_register_in_the_order_of_its_first_column_has_surnames_there():
    assert names_in("Alt;Zoe\nBay;Ben\nCox;Ida\nDay;Al\nEly;Jo") == [
        "Zoe",
        "Ben",
        "Ida",
        "Al",
        "Jo",
    ]


def test_what_is_left_out_is_told():
    found = read_names(b"Class 1b,\nNo.,Name\n1,Ada\n2,Ben\nTotal,2")
    assert found.left_out == ["Class 1b", "No. Name", "Total 2"]
    assert found.sure


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b" \n", "no_names"),
        (b";;\n;;", "no_names"),
        (b"First name\n", "no_names"),
        (b"1,2\n3,4", "no_names"),
        (b"PK\x03\x04" + bytes(MOST_BYTES), "names_in_workbook"),
        (b"\xd0\xcf\x11\xe0", "names_in_workbook"),
        (b"%PDF-1.7", "formatted_document"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not_a_text_file"),
        (b"a" * (MOST_BYTES + 1), "too_big"),
        (b"Ada\n" * (MOST_ROWS + 1), "too_many_rows"),
        (b"Ada," * (MOST_COLUMNS + 1), "too_many_columns"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_list_is_refused_with_its_cause(content, cause):
    with pytest.raises(MalformedInput) as refusal:
        read_names(content)
    assert refusal.value.cause == cause


def test_any_jumble_gives_names_or_a_refusal():
    luck = random.Random(1)
    pieces = ["Ada", "LEE", "Name", "Surname", "1", "é", "sep=", " and ", "\u200b", *',;\t\n\n" .:']
    for _ in range(1000):
        try:
            found = read_names("".join(luck.choices(pieces, k=luck.randrange(14))).encode())
        except MalformedInput:
            continue
        assert all(reading.names and all(reading.names) for reading in found.readings)


@pytest.mark.parametrize("between", ["", "()"])
def test_a_heap_of_accents_is_not_sorted_whole(between, monkeypatch):
    runs, normalize = [], unicodedata.normalize

    def measured(form, text):
        runs.extend(map(len, re.findall("[\u0301\u0316]+", text)))
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", measured)
    heap = between.join(["\u0301\u0316" * 100] * 20)
    assert read_names(f"Ada\nBen{heap}\nCleo".encode()).readings[0].names[::2] == ["Ada", "Cleo"]
    assert max(runs) <= 300
