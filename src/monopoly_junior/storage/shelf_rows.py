"""Parks and pictures as rows."""

from collections import Counter
from collections.abc import Collection

from monopoly_junior.rooms.shelf.model import Content, Holder, Park, Pictures
from monopoly_junior.rooms.store import Conflict
from monopoly_junior.storage.database import Database

_PARK = "household, id, edition, revision, updated"
_UNCHANGED = "WHERE household = ? AND id = ? AND revision = ?"

_OF_PARK = "JOIN picture_uses u ON u.kind = 'park' AND u.holder = p.household || '/' || p.id"
_OF_GAME = "JOIN picture_uses u ON u.kind = 'game' AND u.holder = g.id"
_OF_LESSON = "JOIN picture_uses u ON u.kind = 'lesson' AND u.holder = t.classroom"
_GAMES = f"JOIN games g ON g.household = h.id {_OF_GAME}"
_CLASS_GAMES = f"""JOIN tablets b ON b.classroom = t.classroom
    JOIN households h ON h.host = b.device || ' ' || b.classroom {_GAMES}"""
# Each way in which a device comes to see a picture, in the order of `Store.picture_seen_by`.
_SEEN = (
    f"households h JOIN parks p ON p.household = h.id {_OF_PARK} WHERE h.host = ?",
    f"teachers t {_OF_LESSON} WHERE t.device = ?",
    f"tablets t {_OF_LESSON} WHERE t.admitted = 1 AND t.device = ?",
    f"households h {_GAMES} WHERE h.host = ?",
    f"""guests t JOIN games g ON g.household = t.household
        JOIN attendance a ON a.game = g.id AND a.guest = t.number {_OF_GAME}
        WHERE t.admitted AND t.device = ?""",
    f"tablets t {_CLASS_GAMES} WHERE b.device = t.device AND t.device = ?",
    f"teachers t {_CLASS_GAMES} WHERE t.device = ?",
)


def parks(db: Database, household: str) -> list[Park]:
    query = f"SELECT {_PARK} FROM parks WHERE household = ? ORDER BY updated DESC, id"
    return [*map(Park._make, db.read(query, household))]


def park(db: Database, household: str, id: str) -> Park | None:
    rows = db.read(f"SELECT {_PARK} FROM parks WHERE household = ? AND id = ?", household, id)
    return Park._make(rows[0]) if rows else None


def save(db: Database, before: Park | None, after: Park | None) -> None:
    if not before:
        assert after
        db.insert("parks", _PARK, [after])
        return
    unchanged = before.household, before.id, before.revision
    if after:
        update = f"UPDATE parks SET (edition, revision, updated) = (?, ?, ?) {_UNCHANGED}"
        db.change_each(update, [(after.edition, after.revision, after.updated, *unchanged)])
    else:
        db.change_each(f"DELETE FROM parks {_UNCHANGED}", [unchanged])


def idle(db: Database, cutoff: float) -> list[str]:
    parks = "SELECT 1 FROM parks WHERE household = h.id"
    games = "SELECT 1 FROM games WHERE household = h.id"
    condition = f"updated < ? AND EXISTS ({parks}) AND NOT EXISTS ({games})"
    return [id for (id,) in db.read(f"SELECT id FROM households h WHERE {condition}", cutoff)]


def held(db: Database, holder: Holder) -> dict[str, Content]:
    tables = "picture_uses u JOIN pictures c ON c.digest = u.digest"
    query = f"SELECT u.id, c.digest, c.size FROM {tables} WHERE u.kind = ? AND u.holder = ?"
    return {id: Content(digest, size) for id, digest, size in db.read(query, *holder)}


def owned(db: Database, household: str) -> list[tuple[str, Content]]:
    found = []
    for tables in f"parks p {_OF_PARK} WHERE p.household", f"games g {_OF_GAME} WHERE g.household":
        uses = f"SELECT DISTINCT u.id, u.digest FROM {tables} = ?"
        query = f"SELECT d.id, d.digest, c.size FROM ({uses}) d JOIN pictures c USING (digest)"
        found += [(id, Content(digest, size)) for id, digest, size in db.read(query, household)]
    return found


def seen_by(db: Database, device: str, id: str) -> str | None:
    for way in _SEEN:
        for (digest,) in db.read(f"SELECT u.digest FROM {way} AND u.id = ? LIMIT 1", device, id):
            return str(digest)
    return None


def texts(db: Database, digests: Collection[str]) -> dict[str, str]:
    if not digests:
        return {}
    among, values = db.among(digests)
    query = f"SELECT digest, body FROM picture_texts WHERE digest {among}"
    return {row[0]: row[1] for row in db.read(query, *values)}


def hold(db: Database, holder: Holder, pictures: Pictures) -> bool:
    """Says whether a picture lost its last use, and is gone.

    Uses are counted in the picture's own row. So when two processes each drop one of the last
    two, or one takes up what the other drops, they conflict, and the loser looks again.
    """
    old, new = held(db, holder).items(), pictures.items()
    dropped, taken = old - new, new - old
    one_use = "DELETE FROM picture_uses WHERE kind = ? AND holder = ? AND id = ?"
    db.change_each(one_use, [(*holder, id) for id, _ in dropped])
    uses = [(*holder, id, content.digest) for id, content in taken]
    db.insert("picture_uses", "kind, holder, id, digest", uses)
    _add_unknown(db, [content for _, content in taken])
    gained = Counter(content.digest for _, content in taken)
    gained.subtract(content.digest for _, content in dropped)
    # In one order, so that two processes cannot deadlock.
    counts = [(more, digest) for digest, more in sorted(gained.items()) if more]
    db.change_each("UPDATE pictures SET uses = uses + ? WHERE digest = ?", counts)
    fewer = [(digest,) for more, digest in counts if more < 0]
    return db.run_each("DELETE FROM pictures WHERE uses = 0 AND digest = ?", fewer) > 0


def _add_unknown(db: Database, contents: list[Content]) -> None:
    if not contents:
        return
    among, values = db.among({content.digest for content in contents})
    known = {
        row[0] for row in db.read(f"SELECT digest FROM pictures WHERE digest {among}", *values)
    }
    new = {content.digest: content for content in contents if content.digest not in known}
    if any(content.text is None for content in new.values()):
        raise Conflict
    db.insert("pictures", "digest, size, uses", [(c.digest, c.size, 0) for c in new.values()])
    db.insert("picture_texts", "digest, body", [(c.digest, c.text) for c in new.values()])
