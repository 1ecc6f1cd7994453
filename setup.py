"""Compiles the hot modules with mypyc where it can, and installs them as plain Python where not.

CHRONOTABLE_COMPILE=0 never compiles; CHRONOTABLE_COMPILE=1 makes a failure to compile an error.
CHRONOTABLE_QUICK_BUILD=1 hardly optimises, which takes a third of the time and is enough for tests.
"""

import os
import shlex
import shutil
import sys
import sysconfig
import tomllib
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

HOT = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))["tool"]["chronotable"]["compiled"]
WISH = os.environ.get("CHRONOTABLE_COMPILE", "")
IS_QUICK = os.environ.get("CHRONOTABLE_QUICK_BUILD") == "1"


def hot_modules() -> list[str]:
    found = (path for pattern in HOT for path in Path("src/chronotable").glob(pattern))
    return sorted(path.as_posix() for path in found if path.name != "__init__.py")


def compiler() -> str:
    return os.environ.get("CC") or sysconfig.get_config_var("CC") or ""


def has_compiler() -> bool:
    """Whether mypyc is worth starting. A compiler that is there and fails is caught later."""
    if WISH == "1" or not compiler() or shutil.which(shlex.split(compiler())[0]):
        return True
    print("Chronotable runs uncompiled, and slower: there is no C compiler.", file=sys.stderr)
    return False


class OptionalBuild(build_ext):
    def finalize_options(self) -> None:
        # mypyc is slow, so it runs here, for a real build, and not whenever metadata is read.
        if self.distribution.have_run.get("bdist_wheel") == 0 and has_compiler():
            from mypyc.build import mypycify

            flags = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports"]
            self.distribution.ext_modules = mypycify(
                [*flags, *hot_modules()],
                opt_level="g" if IS_QUICK else "2",
                debug_level="0",
                group_name="chronotable",
            )
            self.parallel = 2  # each module's small shim compiles beside the engine
            if sys.platform == "linux" and "gcc" in compiler():
                # The engine is one large generated file. Looking for warnings in it is very slow,
                # and link-time optimisation lets GCC share it among the cores.
                engine = self.distribution.ext_modules[0]
                engine.extra_compile_args = [*engine.extra_compile_args, "-Wno-all", "-w"]
                if not IS_QUICK:
                    engine.extra_compile_args.append("-flto")
                    engine.extra_link_args = ["-flto=auto", "-O2"]
        else:
            # An editable install stays plain Python: a stale binary would hide every edit.
            self.distribution.ext_modules = []
        super().finalize_options()

    def run(self) -> None:
        try:
            super().run()
        except (BaseError, CCompilerError, OSError) as error:
            if WISH == "1":
                raise
            for output in self.get_outputs():
                Path(output).unlink(missing_ok=True)
            print(f"Chronotable runs uncompiled, and slower: {error}", file=sys.stderr)


if WISH == "0":
    setup()
else:
    # The placeholder marks the wheel as platform-specific; OptionalBuild replaces it.
    setup(ext_modules=[Extension("placeholder", [])], cmdclass={"build_ext": OptionalBuild})
