"""Responses, refusals in the asker's language, and how OpenAPI describes both."""

from functools import cache
from typing import Any, get_type_hints, is_typeddict

from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, Field, create_model
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from monopoly_junior.language.catalogue import Catalogue, best_language, catalogue
from monopoly_junior.language.errors import MalformedInput, Problem
from monopoly_junior.rooms import messages
from monopoly_junior.rooms.refusal import Refusal
from monopoly_junior.server.encoding import encode
from monopoly_junior.server.http.context import refund

_STATUSES = {
    400: ("wrong_host", "bad_request"),
    403: (
        "wrong_origin",
        "not_your_seat",
        "host_only",
        "own_browser_only",
        "must_knock",
        "no_cookie",
        "not_let_in",
        "teacher_only",
        "not_in_class",
        "group_fixed",
    ),
    404: (
        "no_game",
        "no_code",
        "no_guest",
        "no_link",
        "no_profile",
        "not_found",
        "no_class",
        "no_class_code",
        "no_class_key",
        "no_pupil",
        "no_tablet",
        "no_park",
        "no_picture",
    ),
    405: ("wrong_method",),
    409: (
        "stale",
        "stale_park",
        "not_over",
        "in_lobby",
        "lesson_over",
        "profile_seated",
        "pupil_seated",
        "no_group",
        "no_youngest",
        "group_changed",
    ),
    413: ("too_big",),
    429: (
        "too_many_classes",
        "too_many_pupils",
        "too_many_parks",
        "shelf_full",
        "too_many_tablets",
        "too_many_knocks",
        "too_many_games",
        "too_many_guesses",
        "too_many_guests",
        "too_many_profiles",
        "too_many_requests",
        "too_many_screens",
    ),
    503: (
        "database_down",
        "database_full",
        "database_read_only",
        "database_gone",
        "database_faulty",
        "server_busy",
    ),
}
_STATUS_OF = {cause: status for status, causes in _STATUSES.items() for cause in causes}


def answer(message: object, status: int = 200) -> Response:
    return Response(encode(message), status, media_type="application/json")


def done() -> Response:
    return answer({})


def catalogue_for(accept_language: str) -> Catalogue:
    return catalogue(best_language(each.partition(";")[0] for each in accept_language.split(",")))


def explain(problem: Problem, accept_language: str) -> messages.Refused:
    told = problem.tell(catalogue_for(accept_language))
    # Scripts know one code for "send it again". The message has the cause.
    code = "database_down" if problem.cause in _STATUSES[503] else problem.cause
    # It may quote half of a character that was sent, which has no UTF-8.
    return {"code": code, "message": told.encode(errors="replace").decode()}


def refuse(problem: Problem, accept_language: str) -> Response:
    """Anything not listed, such as an illegal action, is well-formed HTTP with wrong content."""
    status = _STATUS_OF.get(problem.cause, 422) if isinstance(problem, Refusal) else 422
    return answer(explain(problem, accept_language), status)


async def refuse_request(request: Request, error: Exception) -> Response:
    """Every refusal, FastAPI's too, has a code and a message."""
    response = refuse(_as_problem(error), request.headers.get("accept-language", ""))
    # It will be sent again, perhaps many times, and that is not the asker's doing.
    if response.status_code == 503:
        refund(request)
    if isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    return response


def _as_problem(error: Exception) -> Problem:
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        # Broken JSON has a character's number there, which would read like a key.
        path = first["loc"][:1] if first["type"] == "json_invalid" else first["loc"]
        part = ".".join(str(key)[:40] for key in path)
        return MalformedInput("malformed", part=part, reason=first["msg"])
    if isinstance(error, HTTPException):
        causes = {404: "not_found", 405: "wrong_method"}
        return Refusal(causes.get(error.status_code, "bad_request"))
    assert isinstance(error, Problem)
    return error


@cache
def described(message: Any) -> type[BaseModel]:
    """A message's type as a model, since pydantic takes no TypedDict of Python 3.11."""
    fields: dict[str, Any] = {}
    for key, hint in get_type_hints(message).items():
        # A key that may be missing needs a default, and one from a factory is not published.
        default = ... if key in message.__required_keys__ else Field(default_factory=lambda: None)
        fields[key] = described(hint) if is_typeddict(hint) else hint, default
    return create_model(message.__name__, **fields)


_REFUSED = described(messages.Refused)
REFUSALS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": _REFUSED, "description": "Refused; nothing was changed."},
    503: {"model": _REFUSED, "description": "Nothing can be stored just now; send it again."},
}
