"""The packs in the folders that a host serves. A save reloads them."""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from watchfiles import awatch

from chronotable import catalogue
from chronotable.authoring.drafts import offer
from chronotable.kernel.errors import BadPack
from chronotable.packs.files import find_packs, read_pack
from chronotable.packs.index import PackIndex
from chronotable.packs.pack import Pack

_log = logging.getLogger(__name__)


class Folders:
    """A broken pack stops the server from starting. Later, it keeps its last good version."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self.pack_indexes: dict[str, PackIndex] = {}
        self.problems: list[str] = []
        self._folders = folders
        self._good: dict[Path, Pack] = {}
        self.reload()
        if self.problems:
            raise BadPack("\n".join(self.problems))
        for folder in folders:
            if not find_packs(folder):
                raise BadPack(
                    f"{folder} holds no pack: no .yaml file, and no folder with a pack.yaml"
                )

    def reload(self) -> None:
        pack_indexes = {name: catalogue.box(name).pack_index.copy() for name in catalogue.served()}
        good: dict[Path, Pack] = {}
        problems: list[str] = []
        for path in self._paths(problems):
            try:
                pack = read_pack(path)
                if pack == self._good.get(path):
                    pack = self._good[path]  # already parsed
                offer(pack_indexes, pack)
                good[path] = pack
            except BadPack as error:
                problems.append(str(error))
                if path in self._good:
                    good[path] = self._good[path]
                    with suppress(BadPack):  # it may extend a pack that has gone
                        offer(pack_indexes, good[path])
        self.pack_indexes.update(pack_indexes)
        self._good, self.problems = good, problems

    def public_problems(self) -> list[str]:
        """Without the host's own path to each folder."""
        lines = [line for problem in self.problems for line in problem.splitlines()]
        for folder in self._folders:
            lines = [line.replace(str(folder), folder.name or str(folder), 1) for line in lines]
        return lines

    @asynccontextmanager
    async def watched(self) -> AsyncIterator[None]:
        stop = asyncio.Event()
        watching = asyncio.create_task(self._watch(stop))
        try:
            yield
        finally:
            stop.set()
            await watching

    async def _watch(self, stop: asyncio.Event) -> None:
        if not self._folders:
            return
        logging.getLogger("watchfiles").setLevel(logging.WARNING)
        # Many editors save by replacing a file, so a lone file is watched through its folder.
        roots = {folder if folder.is_dir() else folder.parent for folder in self._folders}
        own = [folder.resolve() for folder in self._folders]
        saves = awatch(
            *roots,
            watch_filter=lambda _, path: any(map(Path(path).resolve().is_relative_to, own)),
            recursive=any(folder.is_dir() for folder in self._folders),
            stop_event=stop,
            ignore_permission_denied=True,
        )
        try:
            async for _ in saves:
                before = self._good, self.problems
                await asyncio.to_thread(self.reload)
                if self.problems and self.problems != before[1]:
                    _log.warning(
                        "packs keep their last good version:\n%s", "\n".join(self.problems)
                    )
                elif (self._good, self.problems) != before:
                    _log.info("packs reloaded")
        except OSError as error:
            _log.warning("packs will not reload on save: %s", error)

    def _paths(self, problems: list[str]) -> list[Path]:
        paths = []
        for folder in self._folders:
            try:
                paths += find_packs(folder)
            except BadPack as error:
                problems.append(str(error))
                paths += [path for path in self._good if path.is_relative_to(folder)]
        return paths
