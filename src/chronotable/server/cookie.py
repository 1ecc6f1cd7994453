"""The cookie that holds a person's code. No route of a table accepts it in place of a token."""

from typing import Annotated

from fastapi import Depends, Request, Response

from chronotable.server.exchange import registry_of, spend
from chronotable.tables.errors import BadToken
from chronotable.tables.people import Person

_LIFE = 400 * 86_400  # the longest that browsers allow. Every visit renews it


def _name(request: Request) -> str:
    """Browsers share cookies between ports, so each database names its own."""
    return f"chronotable-{registry_of(request).mark}"


def remember(request: Request, response: Response, person: Person | None) -> Response:
    """With no person, the browser drops the cookie."""
    if person or _name(request) in request.cookies:
        response.set_cookie(
            _name(request),
            person.code if person else "",
            max_age=_LIFE if person else 0,
            path="/api",
            secure=request.url.scheme == "https",
            httponly=True,
            samesite="strict",
        )
    return response


async def _visitor(request: Request) -> Person | None:
    code = request.cookies.get(_name(request))
    person = await registry_of(request).people.find(code) if code else None
    if code and not person:
        spend(request, "guesses")
    return person


Visitor = Annotated[Person | None, Depends(_visitor)]


async def _known(person: Visitor) -> Person:
    if person is None:
        raise BadToken("This server does not know you yet. Sit at a table, or enter your code.")
    return person


Known = Annotated[Person, Depends(_known)]
