"""What a parent may type into a park file, and what they are told."""

import base64
import re

import pytest

from monopoly_junior import MalformedInput
from monopoly_junior.engine.editions import reader
from monopoly_junior.language.catalogue import catalogue, languages
from monopoly_junior.reading import files
from tests.command import run

TEXT = reader.built_in_file("classic").read_text(encoding="utf-8")
NAME, PRICE, CARD = '"Water Slide"', "price = 3 }", '"go-to:14",'
SLIPS = [
    ("}, # 14", "} # 14", "a comma is missing after }"),
    (f"{NAME},", NAME, 'a comma is missing after "Water Slide"'),
    (f"{NAME},", "“Zoo”", 'a comma is missing after "Zoo"'),
    (f"{NAME},", '"Oma „Zoo“"', 'a comma is missing after "Oma „Zoo“"'),
    (CARD, '"go-to:14"', 'a comma is missing after "go-to:14"'),
    (CARD, f"{CARD},", "a comma too many"),
    (PRICE, "price = 3, }", "a comma too many"),
    ('"classic"', '"classic",', "a comma too many"),
    ("}, # 14", "}; # 14", 'a comma in place of ";"'),
    (NAME, '"Water Slide', 'a quotation mark (") is missing'),
    (NAME, 'Water Slide"', 'a quotation mark (") is missing'),
    (NAME, "“Water Slide", 'a quotation mark (") is missing'),
    (NAME, '"Water Slide""', "one too many"),
    (NAME, '"""Water Slide"', "one too many"),
    (NAME, '"The "Big" Slide"', "inside a name, use single"),
    (NAME, '"Water" Slide', '"Slide" stands outside the quotation marks'),
    (NAME, "Oma's Zoo", """like this: "Oma's Zoo\""""),
    (NAME, "3 Bears", 'like this: "3 Bears"'),
    (NAME, "Tom, Ann and Ben", 'like this: "Tom, Ann and Ben"'),
    ('"classic"', "St. Mary's Park", """like this: "St. Mary's Park\""""),
    (CARD, "go-to:14,", 'like this: "go-to:14"'),
    (NAME, r'"Up\Down"', "a backslash"),
    (NAME, '"Zoo\x07"', "an invisible character"),
    ("# 14", "# \x1b", "an invisible character"),
    *(
        (PRICE, f"price = {typed} }}", "just the number, like this: price = 3.")
        for typed in ("3 €", "3\xa0€", "3€", "$3", "3 Euro", "3,-", "3,00", "03")
    ),
    *(
        (PRICE, f"price = {typed} }}", f"price must be a whole number in digits, not {typed}.")
        for typed in ("2,50", "2,50 €", "2.50 €", "three", "-3 €")
    ),
    (PRICE, "price = }", 'something is missing after "price ="'),
    (PRICE, "price: 3 }", "an equals sign (=) must follow price"),
    (PRICE, "price 3 }", "an equals sign (=) must follow price"),
    (PRICE, "price = 3", "the closing } is missing"),
    (f"{NAME},", f"{NAME},\n", "stays on one line"),
    (PRICE, "price = 3 }}", "out of place: }"),
    (PRICE, "price = 3, price = 4 }", '"price" is given twice'),
    ('{ kind = "show"', 'kind = "show"', "a bracket is missing: {"),
    ("deck = [", "deck =", "a bracket is missing: ["),
    ("# 31\n]", "", "begins in line 5 stops here"),
    ('"free-booth:dark-blue",\n]', "", "begins in line 40 stops here"),
    ("}, # 14", "} ]", "closes the list too early"),
    ("# 14", "14", '"14" does not belong here; if it is a note, put a #'),
    ("# GO", "// GO", '"// GO" does not belong here'),
    ("# The 25", "The 25", "if it is a note, put a #"),
]


def problem_in(text):
    with pytest.raises(MalformedInput) as refused:
        reader.from_toml(text)
    return refused.value


@pytest.mark.parametrize(("ours", "theirs", "advice"), SLIPS)
def test_a_slip_is_told_for_its_own_line_in_every_language(ours, theirs, advice):
    line = TEXT[: TEXT.index(ours)].count("\n") + 1
    text = TEXT.replace(ours, theirs, 1)
    problem = problem_in(text)
    assert str(problem).startswith(f"line {line}: ")
    assert advice in str(problem)
    assert text.splitlines()[line - 1].split()[0] in str(problem).partition("reads: ")[2]
    assert len({problem.tell(catalogue(language)) for language in languages()}) == len(languages())


def test_any_one_sign_left_out_or_doubled_is_found_on_its_line():
    """All but the brackets of lists, which may rightly stand on another line."""
    for sign in re.finditer(r'[",={}]', TEXT):
        line = TEXT.count("\n", 0, sign.start()) + 1
        if 1 < line < 9 or 50 < line < 54:
            for typed in "", sign[0] * 2:
                problem = problem_in(TEXT[: sign.start()] + typed + TEXT[sign.end() :])
                assert (problem.line, problem.cause != "slip_unclear") == (line, True)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("“Zoo”", "Zoo"),
        ("„Zoo“", "Zoo"),
        ('"Zoo”', "Zoo"),
        ('”Zoo"', "Zoo"),
        ("«\xa0Zoo\xa0»", "Zoo"),
        ("‘Oma’s Zoo’", "Oma’s Zoo"),
        ("“L’île «Zoo»”", "L’île «Zoo»"),
        ('"Omas „Zoo“"', "Omas „Zoo“"),
        ('\u200b"Zoo"\u3000', "Zoo"),
    ],
)
def test_a_word_processors_quotes_are_understood_and_those_inside_a_name_are_kept(typed, name):
    text = TEXT.replace(NAME, typed).replace('"GO"', "“GO”")
    assert reader.from_toml(text).spaces[14].name == name


def test_curly_quotes_in_one_name_do_not_get_the_blame_for_a_later_slip():
    text = TEXT.replace('"GO"', '"Das „Los“"').replace("}, # 14", "} # 14")
    assert problem_in(text).line == 20


@pytest.mark.parametrize("start", [rb"{\rtf1\ansi\ansicpg1252", b"PK\x03\x04\x14\x00"])
def test_a_formatted_document_is_told_from_plain_text(start):
    with pytest.raises(MalformedInput, match="save it as plain text"):
        files.decode(start + TEXT.encode(), reader.MAX_TOML_BYTES)


def test_a_park_copied_from_a_chat_may_keep_its_fence():
    text = files.decode(f"\n```toml\r\n{TEXT}```\r\n".encode(), reader.MAX_TOML_BYTES)
    assert reader.from_toml(text) == reader.built_in("classic")


def test_the_terminal_and_the_server_tell_a_slip_alike(host, tmp_path):
    content = TEXT.replace(PRICE, "price = 3 € }", 1).replace("\n", "\r\n").encode("cp1252")
    (tmp_path / "park.toml").write_bytes(content)
    upload = {"name": "park.toml", "base64": base64.b64encode(content).decode()}
    answer = host.http.post(
        "/api/private/parks/open", json=upload, headers={"accept-language": "de"}
    )
    told = run("edition", "check", "park.toml", "--language", "de", cwd=tmp_path).stderr
    assert told == answer.json()["message"] + "\n"
    assert told.startswith("park.toml: Zeile 20: bitte nur die Zahl schreiben, also so: price = 3.")
