"""What stands round the names in a list, in every language of the game."""

import re
import unicodedata
from typing import Literal

from monopoly_junior.reading.names.cells import LONGEST_RUN

Heading = Literal["first", "name", "surname", "other"]

_PUPIL = (
    "pupil|student|child|children|learner|schuler(?:in|innen)?|schulers|kind|kinder|kindes"
    "|eleve|enfant|alumn[oa]|alumnado|estudiante"
)
# As in "Pupil's first name" and "Nom de l'élève". They say nothing of what a column holds.
_FILLER = re.compile(rf"\b(?:(?:{_PUPIL})s?|s|of|the|de[ls]?|der|la?|in|innen|[oa]s?|legal)\b")
_HEADINGS: dict[Heading, str] = {
    "first": "(?:first|given|fore|christian|preferred|chosen|nick)names?|first|knownas"
    "|(?:vor|ruf)namen?|prenoms?(?:usuel|1)?|(?:primer|1er)nombre|nombrepila",
    # What is left of a heading such as "Pupil" is nothing.
    "name": "|(?:full)?names?|namen|noms?(?:complet)?|nombres?(?:completo)?"
    "|nom(?:et)?prenoms?|prenom(?:et)?nom|apellidos?y?nombres?|nombres?y?apellidos?"
    "|(?:nach)?name(?:und)?vorname|vorname(?:und)?(?:nach)?name|(?:last|sur)name(?:first|fore)name",
    "surname": "(?:last|sur|family)names?|last|(?:nach|familien|zu)namen?|nom(?:famille|usage)"
    "|(?:primer|1er)?apellidos?1?",
    "other": "n[or]?|num(?:ber|mer|ero)?|id|class|klasse|classe|clase|curso|age|alter|edad"
    "|gender|sex[eo]?|geschlecht|dob|datebirth|geburtsdatum|datenaissance|fechanacimiento|email",
}
_TITLE = re.compile(
    r"\b(?:class|classlist|year|grade|room|list|register|roster|school|teacher|total|reception"
    r"|kindergarten|mrs?|ms|miss|\w*klasse|\w*liste|\w*schule|schuljahr|gesamt|summe|frau|herr"
    r"|classe|ecole|cp|ce[12]|mme|effectif|clase|curso|grupo|lista|listado|colegio|primaria"
    r"|pupils|students|children|schuler|kinder|eleves|alumn[oa]s|report|export(?:ed)?|table|sheet)\b"
)


def _plain(text: str) -> str:
    """Small letters without accents, and single spaces for whatever parts words."""
    letters = unicodedata.normalize("NFKD", text[:LONGEST_RUN].casefold())
    return " ".join(re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f]", "", letters)))


def heading_of(cell: str) -> Heading | None:
    plain = _plain(re.sub(r"\([^()]*\)", "", cell))
    rest = _FILLER.sub("", plain).replace(" ", "")
    if not rest and not re.search(_PUPIL, plain):
        return None
    return next((kind for kind, words in _HEADINGS.items() if re.fullmatch(words, rest)), None)


def is_title(text: str) -> bool:
    """Such as "Class 1b", "Mrs Lee", "2026/27" or "Total: 28", but not "Emma 2" or "Child 12"."""
    marked = re.search(r":|^#|\d{3}|\d[/.-]\d|\d[^\W\d]", text)
    return bool(marked or _TITLE.search(_plain(text)))
