"""A user's text, read into blocks of styled spans. It knows no painter, and follows no link or path."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from playground.games.core.wording import shortened

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token

MOST_CHARACTERS, _MOST_COLUMNS = 20_000, 16

# Pandoc's rule, which leaves "$5 or $6" alone: no space inside either sign, and no digit after the last.
FORMULA = re.compile(r"(?<!\\)(?:\$\$([^$]{1,400})\$\$|\$(?=[^\s$])([^$\n]{0,399}[^\s$\\])\$(?!\d))")


class Span(NamedTuple):
    """A formula's `text` is as it was typed, with its dollar signs."""

    text: str
    kind: Literal["words", "code", "formula"] = "words"
    bold: bool = False
    slanted: bool = False


Cell = tuple[Span, ...]


class Block(NamedTuple):
    """Only a table has more than one cell."""

    kind: Literal["paragraph", "heading", "table", "pause"]
    rows: tuple[tuple[Cell, ...], ...] = ()
    level: int = 0
    """A heading's rank, or else how many lists it stands in."""
    bullet: str = ""
    is_quoted: bool = False


def has_formula(text: str) -> bool:
    return FORMULA.search(text[:MOST_CHARACTERS]) is not None


def plain_blocks(text: str) -> list[Block]:
    """Formulas are the only markup, and an empty line parts paragraphs."""
    paragraphs = shortened(text, MOST_CHARACTERS).split("\n\n")
    return [Block("paragraph", ((tuple(_plain_spans(one.strip())),),)) for one in paragraphs if one.strip()]


def _plain_spans(text: str) -> Iterator[Span]:
    at = 0
    for found in FORMULA.finditer(text):
        yield Span(text[at : found.start()])
        yield Span(found[0], "formula")
        at = found.end()
    yield Span(text[at:])


def _formula_rule(state: "StateInline", silent: bool) -> bool:
    if found := FORMULA.match(state.src, state.pos, state.posMax):
        if not silent:
            state.push("formula", "", 0).content = found[0]
        state.pos = found.end()
    return found is not None


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"html": False, "maxNesting": 12}).enable("table")
    # A line of dashes is always a pause, and never the underlining of a heading.
    parser.disable(["lheading", "reference"])
    parser.inline.ruler.before("escape", "formula", _formula_rule)
    return parser


def markdown_blocks(text: str) -> list[Block]:
    blocks: list[Block] = []
    counts: list[int | None] = []
    table: list[list[Cell]] | None = None
    bullet, quotes, heading = "", 0, 0
    for token in _parser().parse(shortened(text, MOST_CHARACTERS)):
        match token.type:
            case "bullet_list_open":
                counts.append(None)
            case "ordered_list_open":
                counts.append(int(token.attrs.get("start", 1)))
            case "bullet_list_close" | "ordered_list_close":
                counts.pop()
            case "list_item_open":
                number = counts[-1]
                bullet, counts[-1] = ("•", None) if number is None else (f"{number}.", number + 1)
            case "blockquote_open" | "blockquote_close":
                quotes += token.nesting
            case "heading_open":
                heading = int(token.tag[1])
            case "hr":
                blocks.append(Block("pause"))
            case "table_open":
                table = []
            case "tr_open" if table is not None:
                table.append([])
            case "table_close" if table:
                blocks.append(Block("table", tuple(map(tuple, table))))
                table = None
            case "inline" if table:
                if len(table[-1]) < _MOST_COLUMNS:
                    table[-1].append(tuple(_spans(token.children or (), bold=len(table) == 1)))
            case "inline" | "fence" | "code_block":
                spans = _spans(token.children or (), bold=heading > 0)
                cell = tuple(spans) if token.type == "inline" else (Span(token.content.rstrip(), "code"),)
                kind: Literal["heading", "paragraph"] = "heading" if heading else "paragraph"
                blocks.append(Block(kind, ((cell,),), heading or len(counts), bullet, quotes > 0))
                bullet, heading = "", 0
    return blocks


def _spans(tokens: Sequence["Token"], *, bold: bool) -> Iterator[Span]:
    """A link is its words, and an image its description."""
    strong, slanted = int(bold), 0
    for token in tokens:
        match token.type:
            case "strong_open" | "strong_close":
                strong += token.nesting
            case "em_open" | "em_close":
                slanted += token.nesting
            case "softbreak" | "hardbreak":
                yield Span("\n")
            case "formula":
                yield Span(token.content, "formula")
            case "code_inline":
                yield Span(token.content, "code")
            case "text" | "image":
                yield Span(token.content, "words", strong > 0, slanted > 0)
