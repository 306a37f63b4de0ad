"""Turns Android's api/current.txt into Java sources that declare the same classes and members.

    android_stubs.py LISTING FOLDER

They are for a compiler to read declarations from, and would not compile by themselves.
"""

import itertools
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

STRING = r'"(?:\\.|[^"\\])*"'
ANNOTATION = re.compile(rf'{STRING}|@(?!interface)[\w.]+(?:\((?:{STRING}|[^()"]|\([^()]*\))*\))? ')
HEADER = re.compile(r"(.*?(?:class|interface|enum)) ([\w.]+)(.*) \{")


@dataclass
class Class:
    header: str = ""
    constants: list[str] = field(default_factory=list)
    members: list[str] = field(default_factory=list)
    inner: dict[str, "Class"] = field(default_factory=dict)

    def lines(self) -> Iterator[str]:
        yield f"{self.header} {{ {', '.join(self.constants)};"
        yield from self.members
        for inner in self.inner.values():
            yield from inner.lines()
        yield "}"


def outside_generics(text: str, separator: str) -> list[str]:
    parts, depth = [""], 0
    for character in text:
        depth += (character == "<") - (character == ">")
        if character == separator and depth == 0:
            parts.append("")
        else:
            parts[-1] += character
    return [part for part in parts if part]


def supertypes(text: str) -> str:
    """The listing parts them with spaces."""
    words = outside_generics(text, " ")
    keywords = ("extends", "implements")
    pairs = itertools.pairwise(["extends", *words])
    return "".join(f" {word}" if word in keywords or last in keywords else f", {word}" for last, word in pairs)


def with_names_and_body(declaration: str, is_in_interface: bool) -> str:
    head, parameters, tail = re.split(r"[()]", declaration, maxsplit=2)
    named = (f"{kind} p{place}" for place, kind in enumerate(outside_generics(parameters, ",")))
    modifiers = set(head.split())
    has_body = bool(modifiers & {"default", "static"}) if is_in_interface else "abstract" not in modifiers
    return f"{head}({', '.join(named)}){tail.split(' default ')[0].rstrip(';')}{' { throw null; }' if has_body else ';'}"


def read(listing: str) -> dict[str, Class]:
    """Each package, as a class that holds its classes."""
    packages: dict[str, Class] = {}
    package = current = Class()
    for line in listing.splitlines():
        line = ANNOTATION.sub(lambda found: found[0] if found[0].startswith('"') else "", line).strip()
        kind, _, rest = line.partition(" ")
        if kind == "package":
            package = packages.setdefault(rest.removesuffix(" {"), Class())
        elif kind == "enum_constant":
            current.constants.append(rest.split()[-1].rstrip(";"))
        elif kind == "field":
            current.members.append(rest)
        elif kind in ("method", "ctor"):
            declaration = re.sub(r"[\w.]+\.(\w+)\(", r"\1(", rest, count=1) if kind == "ctor" else rest
            current.members.append(with_names_and_body(declaration, "interface " in current.header))
        elif header := HEADER.fullmatch(line):
            current = package
            for name in header[2].split("."):
                current = current.inner.setdefault(name, Class(f"public static class {name}"))
            current.header = f"{header[1]} {name}{supertypes(header[3])}"
    return packages


def main(listing: Path, folder: Path) -> None:
    for package, classes in read(listing.read_text()).items():
        place = folder.joinpath(*package.split("."))
        place.mkdir(parents=True, exist_ok=True)
        for name, declared in classes.inner.items():
            (place / f"{name}.java").write_text("\n".join([f"package {package};", *declared.lines()]))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
