"""Extract the program from a model's reply, among its prose, drafts and excerpts. Lines keep their numbers."""

import json
import re
from dataclasses import dataclass, field
from functools import cached_property

from blockjudge.builds.programs.script import entry_points
from blockjudge.builds.programs.syntax import Syntax

MAX_FENCES = 50  # More than these are the chapters of one program, and telling them apart would be slow.

_LANGUAGES = ("js", "javascript", "node", "nodejs", "mjs", "jsx", "ts", "typescript")
_PROSE = r"(?![ \t]*+(?://|/\*|\*\s))[^`]*+(?=```j)"  # A fence may open at the end of a sentence, but not of a comment.
_OPENING = re.compile(rf"(?:[ \t]*+|{_PROSE})`{{3,}}+[ \t]*+(?P<language>[\w+-]*+)[^`]*")
_CLOSING = re.compile(r"(?P<code>[^`]*?)`{3,}+\s*")
# MC-Bench asks for <code> in place of a fence, and reasoning models are trained to write <answer>.
_CODE_TAGS, _ANSWER_TAGS = (
    re.compile(rf"(?:^|(?<=>))[ \t]*+<{tag}>(?P<code>(?:(?!<{tag}>).)*?)(?:</{tag}>|\Z)", re.M | re.S)
    for tag in ("code", "answer")
)
# MineBench asks for a tool call, in which the code is a string of JSON.
_TOOL = re.compile(r'"tool"\s*+:\s*+"voxel\.exec"')
_TOOLS_CODE = re.compile(r'"code"\s*+:\s*+("(?:[^"\\]|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})*+")')
_GLOBALS = {"bot", "mcData", "Vec3"}  # An example of use may declare these, but a program has them anyway.


@dataclass
class _Fence:
    language: str
    lines: dict[int, str] = field(default_factory=dict)  # By line number in the reply, from 0.

    @cached_property
    def syntax(self) -> Syntax:
        return Syntax("\n".join(self.lines.values()))

    @cached_property
    def functions(self) -> set[str]:
        return {function.name for function in self.syntax.functions}


def without_thoughts(text: str) -> str:
    """Blank the text up to the last </think>, where open reasoning models put their drafts."""
    thoughts, _, answer = text.rpartition("</think>")
    return _blank(thoughts) + answer


def tool_code(text: str) -> str | None:
    """Return the code of MineBench's tool call, if the text holds one."""
    code = _TOOLS_CODE.search(text) if _TOOL.search(text) else None
    return json.loads(code[1], strict=False) if code else None


def program_lines(text: str) -> list[str]:
    """Return the lines of the code. Where there are Markdown fences, <code> or <answer> tags, all else is blank."""
    text = without_thoughts(re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff")))
    lines = _inside_tags(tool_code(text) or text).split("\n")
    if lines[0].startswith("#!"):
        lines[0] = ""
    first = next((number for number, line in enumerate(lines) if _OPENING.fullmatch(line)), None)
    if first is None or _starts_in_comment(lines, first):
        return lines
    if "".join(lines[first:]).strip() == "```":  # A model whose reply was begun for it writes only the closing fence.
        return lines[:first]
    code = {number: line for fence in _program_fences(_fences(lines)) for number, line in fence.lines.items()}
    return [code.get(number, "") for number in range(len(lines))]


def _blank(text: str) -> str:
    return "\n" * text.count("\n")


def _starts_in_comment(lines: list[str], number: int) -> bool:
    before = "\n".join(lines[:number])
    if "/*" not in before:
        return False
    syntax = Syntax(f"{before}\n*/")  # This closes a comment only if one is open.
    return any(comment.end_byte == len(syntax.source) for comment in syntax.nodes("comment"))


def _inside_tags(text: str) -> str:
    """Return what the longest pair of <code> tags holds, or else of <answer> tags. Shorter pairs quote a name.

    Fences outside the tags win, unless the tags hold MC-Bench's entry point: its replies begin with a plan that may
    hold sketches.
    """
    matches = list(_CODE_TAGS.finditer(text)) or _ANSWER_TAGS.finditer(text)
    tagged = max(matches, key=lambda match: len(match["code"]), default=None)
    if not tagged:
        return text
    code = tagged["code"]
    if text.count("```") > code.count("```") and "function buildCreation" not in code:
        return text
    return _blank(text[: tagged.start("code")]) + code


def _fences(lines: list[str]) -> list[_Fence]:
    """Return the fences that are marked as JavaScript or, if there are none, those that name no language."""
    fences: list[_Fence] = []
    is_open = False
    for number, line in enumerate(lines):
        if is_open and (closing := _CLOSING.fullmatch(line)):
            fences[-1].lines[number], is_open = closing["code"], False
        elif opening := _OPENING.fullmatch(line):
            fences.append(_Fence(opening["language"].lower()))
            is_open = True
        elif is_open:
            fences[-1].lines[number] = line
    marked = [fence for fence in fences if fence.language in _LANGUAGES]
    return marked or [fence for fence in fences if not fence.language]


def _program_fences(fences: list[_Fence]) -> list[_Fence]:
    """Return the last fence that defines the entry point, later ones that call something else, and what these need."""
    if not 1 < len(fences) <= MAX_FENCES:
        return fences
    whole = Syntax("\n".join(line for fence in fences for line in fence.lines.values()))
    entry = next((name for name, role in entry_points(whole) if role in ("bot", "creation")), "")
    main = next((fence for fence in reversed(fences) if entry in fence.functions), None)
    if main is None:  # The top level builds.
        return fences
    later = fences[fences.index(main) + 1 :]
    if any(fence.syntax.has_unclosed_function for fence in (main, *later)):  # It goes on in the next, or is cut off.
        return fences
    kept = [main, *(fence for fence in later if _called_only_by(fence, fences) - {entry})]
    missing = _undeclared(kept)
    while needed := next((fence for fence in reversed(fences) if fence.syntax.declared & missing), None):
        kept.append(needed)
        missing = _undeclared(kept)
    return kept


def _called_only_by(fence: _Fence, fences: list[_Fence]) -> set[str]:
    """Return the functions of other fences that this one alone calls."""
    others = [other for other in fences if other is not fence]
    defined = {name for other in others for name in other.functions}
    return (defined & fence.syntax.called).difference(fence.functions, *(other.syntax.called for other in others))


def _undeclared(fences: list[_Fence]) -> set[str]:
    used = {name for fence in fences for name in fence.syntax.names}
    return used.difference(_GLOBALS, *(fence.syntax.declared for fence in fences))
