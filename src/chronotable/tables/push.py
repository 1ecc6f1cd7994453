"""Tells people by Web Push that a table waits for them, once for each question."""

import asyncio
import base64
import logging
from collections.abc import Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any
from urllib.parse import urlsplit

import orjson
import sqlalchemy as sa
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from chronotable.kernel.events import Json
from chronotable.tables import turns
from chronotable.tables.client import CLIENT, PLAY_BYTES
from chronotable.tables.errors import BadRequest, TooMany
from chronotable.tables.live import LiveTable
from chronotable.tables.people import Person
from chronotable.tables.seats import hashed
from chronotable.tables.storage.schema import keys, notified, subscriptions
from chronotable.tables.storage.store import Store
from chronotable.tables.table import Table

MOST_DEVICES = 20
# Chrome's, Firefox's, Safari's and Edge's. A name that starts with a dot covers those under it.
_SERVICES = (
    "fcm.googleapis.com",
    ".push.services.mozilla.com",
    ".push.apple.com",
    ".notify.windows.com",
)
_HOST_LETTERS = set("abcdefghijklmnopqrstuvwxyz0123456789.-")
_KEPT_SECONDS = 86_400  # by the service, for a device that is switched off
_PATIENCE = 10
_GONE = (404, 410)
# Only a refusal is tried again: after a silence, the notice may have been taken.
_LATER = (429, 500, 503)
_PAUSES = (0, 1, 15, 120)

_log = logging.getLogger(__name__)


def is_push_service(endpoint: str, named: Collection[str]) -> bool:
    """Whether the server may post to an address that a visitor gave. It connects to nothing."""
    if any(endpoint.startswith(f"{origin.rstrip('/')}/") for origin in named):
        return True
    host, slash, _ = endpoint.removeprefix("https://").partition("/")
    if not endpoint.startswith("https://") or not slash or not set(host) <= _HOST_LETTERS:
        return False
    return any(host.endswith(each) if each[0] == "." else host == each for each in _SERVICES)


class Push:
    """`services` are the origins that the host allows beside the browsers' own."""

    def __init__(self, store: Store, services: Collection[str] = ()) -> None:
        self._store = store
        self._services = services
        self._threads = ThreadPoolExecutor(4, "push")
        self._sending: set[asyncio.Task[None]] = set()

    async def public_key(self) -> str:
        secret = int.from_bytes(_decoded(await self._private_key()))
        point = ec.derive_private_key(secret, ec.SECP256R1()).public_key()
        return _encoded(point.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint))

    async def subscribe(self, person: Person, subscription: Json, site: str) -> None:
        """`site` is this server's name, by which a push service knows who sends."""
        if not is_push_service(subscription["endpoint"], self._services):
            raise BadRequest(
                "This server does not know this browser's push service. "
                "Its host can allow it with --push-service."
            )
        _check_keys(subscription["keys"])
        digest = hashed(subscription["endpoint"])
        others = subscriptions.c.person_id == person.id, subscriptions.c.endpoint_hash != digest
        if len(await self._store.read(sa.select(subscriptions).where(*others))) >= MOST_DEVICES:
            raise TooMany(f"You are told of turns on {MOST_DEVICES} devices, which is the most.")
        row = {
            "person_id": person.id,
            "body": orjson.dumps({**subscription, "site": site}).decode(),
        }
        CLIENT.get().spend(PLAY_BYTES, len(row["body"]))
        insert = self._store.upsert(subscriptions).values(endpoint_hash=digest, **row)
        await self._store.change(
            insert.on_conflict_do_update(index_elements=["endpoint_hash"], set_=row)
        )

    async def unsubscribe(self, endpoint: str) -> None:
        own = subscriptions.c.endpoint_hash == hashed(endpoint)
        await self._store.change(subscriptions.delete().where(own))

    async def notify(self, quiet: Sequence[LiveTable]) -> None:
        """For tables at which nothing has happened for a few seconds."""
        query = (
            sa.select(keys.c.token_hash, subscriptions.c.body)
            .join(subscriptions, subscriptions.c.person_id == keys.c.person_id)
            .where(keys.c.table_id.in_([live.table.id for live in quiet]))
        )
        devices: dict[str | None, list[str]] = {}
        for token_hash, body in await self._store.read(query):
            devices.setdefault(token_hash, []).append(body)
        for live in quiet:
            bodies: dict[str, tuple[int, int]] = {}  # a device that holds two seats is told once
            history = live.table.history
            for seat, since in turns.waiting(live.table).items():
                own = devices.get(history.seats[seat].token_hash, [])
                # Someone whose own move led to the question has it before their eyes.
                if own and history.acted[seat][0] != since and await self._claim(live, seat, since):
                    bodies |= dict.fromkeys(own, (seat, since))
            for body, question in bodies.items():
                task = asyncio.create_task(self._send(live, question, orjson.loads(body)))
                self._sending.add(task)
                task.add_done_callback(self._sending.discard)

    async def close(self) -> None:
        if self._sending:
            for task in (await asyncio.wait(self._sending, timeout=_PATIENCE))[1]:
                task.cancel()
        self._threads.shutdown(wait=False, cancel_futures=True)

    async def _claim(self, live: LiveTable, seat: int, since: int) -> bool:
        """True once for each question, whichever server asks and however often it restarts."""
        insert = self._store.upsert(notified).values(
            table_id=live.table.id, seat=seat, version=since
        )
        claim = insert.on_conflict_do_update(
            index_elements=["table_id", "seat"],
            set_={"version": since},
            where=notified.c.version < since,
        ).returning(notified.c.seat)
        return await self._store.write(lambda db: db.execute(claim).first() is not None)

    async def _send(self, live: LiveTable, question: tuple[int, int], device: Json) -> None:
        service = urlsplit(device["endpoint"]).hostname
        try:
            for pause in _PAUSES:
                await asyncio.sleep(pause)
                status = await self._offer(live.table, question, device)
                if status not in _LATER:
                    break
            if status in _GONE:
                await self.unsubscribe(device["endpoint"])
            elif status and status >= 300:
                _log.warning("push refused", extra={"service": service, "status": status})
        except Exception as error:  # its text could hold the endpoint, which is a secret
            _log.warning("push failed", extra={"service": service, "cause": type(error).__name__})

    async def _offer(self, table: Table, question: tuple[int, int], device: Json) -> int | None:
        """The service's answer, or None if there is no longer anything to send."""
        key = await self._private_key()
        is_open = question in turns.waiting(table).items()
        if not is_open or not is_push_service(device["endpoint"], self._services):
            return None
        message = {"title": "Your turn", "body": f"{table.box.title}: {table.caption}"}
        notice = orjson.dumps({**message, "path": f"/t/{table.id}"})
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._threads, _post, device, notice, table.id, key)

    async def _private_key(self) -> str:
        secret = ec.generate_private_key(ec.SECP256R1()).private_numbers().private_value
        return await self._store.secret("push", _encoded(secret.to_bytes(32)))


def _post(device: Json, notice: bytes, table: str, key: str) -> int:
    import pywebpush  # slow to import, and many servers never send
    import requests

    site = device["site"] if "." in device["site"] else "localhost"
    with requests.Session() as session:
        session.max_redirects = 0  # or a service could send the server anywhere
        try:
            response: Any = pywebpush.webpush(
                device,
                notice.decode(),
                vapid_private_key=key,
                vapid_claims={"sub": f"https://{site}"},
                ttl=_KEPT_SECONDS,
                timeout=_PATIENCE,
                # A newer notice from a table replaces one that the service still holds.
                headers={"topic": hashed(table)[:32], "urgency": "high"},
                requests_session=session,
            )
        except pywebpush.WebPushException as refusal:
            response = refusal.response
    return int(response.status_code)


def _check_keys(given: Json) -> None:
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), _decoded(given["p256dh"]))
        _decoded(given["auth"])
    except ValueError:
        raise BadRequest("The subscription's keys are not those of Web Push.") from None


def _encoded(raw: bytes) -> str:
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")


def _decoded(text: str) -> bytes:
    return base64.urlsafe_b64decode(text + "==")
