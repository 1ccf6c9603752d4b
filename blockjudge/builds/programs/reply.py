"""Finding the program in a model's reply, among its prose, drafts and excerpts. Every line keeps its number."""

import json
import re
from dataclasses import dataclass, field
from functools import cached_property

from blockjudge.builds.programs.functions import CALL, functions_of, roles_of, without_comments, words_of

MAX_FENCES = 50  # More than these are the chapters of one program, and telling them apart would be slow.

_LANGUAGES = ("js", "javascript", "node", "nodejs", "mjs", "jsx", "ts", "typescript")
_PROSE = r"(?![ \t]*+(?://|/\*|\*\s))[^`]*+(?=```j)"  # A fence may open at the end of a sentence, but not of a comment.
_OPENING = re.compile(rf"(?:[ \t]*+|{_PROSE})`{{3,}}+[ \t]*+(?P<language>[\w+-]*+)[^`]*")
_CLOSING = re.compile(r"(?P<code>[^`]*?)`{3,}+\s*")
# MC-Bench asks for these tags in place of a fence.
_TAGGED = re.compile(r"(?:^|(?<=>))[ \t]*+<code>(?P<code>(?:(?!<code>).)*?)(?:</code>|\Z)", re.M | re.S)
# MineBench asks for a tool call, in which the code is a string of JSON.
_TOOL = re.compile(r'"tool"\s*+:\s*+"voxel\.exec"')
_TOOLS_CODE = re.compile(r'"code"\s*+:\s*+("(?:[^"\\]|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})*+")')
_THOUGHTS = re.compile(r".*</think>", re.S)  # Open reasoning models put their drafts in the reply, up to this tag.
_DECLARATION = re.compile(
    r"(?:\b(?:const|let|var|class|function|import)\b|,(?= *\w+ *=)) *([{[][^=;]{0,200}?[]}]|[\w$]+)"
)
_GIVEN = {"bot", "mcData", "Vec3"}  # An example of use may declare these, but a program has them anyway.


@dataclass
class _Fence:
    language: str
    lines: dict[int, str] = field(default_factory=dict)  # By their places in the reply.

    @cached_property
    def code(self) -> str:
        return without_comments("\n".join(self.lines.values()))

    @cached_property
    def words(self) -> set[str]:
        return set(words_of(self.code))

    @cached_property
    def declared(self) -> set[str]:
        return set(words_of(" ".join(_DECLARATION.findall(self.code))))

    @cached_property
    def functions(self) -> set[str]:
        return {function.name for function in functions_of(self.code)}

    @cached_property
    def called(self) -> set[str]:
        return set(CALL.findall(self.code))


def without_thoughts(text: str) -> str:
    thoughts = _THOUGHTS.match(text)
    return _blank(thoughts[0]) + text[thoughts.end() :] if thoughts else text


def tool_code(text: str) -> str | None:
    """The code of MineBench's tool call, if the text holds one."""
    code = _TOOLS_CODE.search(text) if _TOOL.search(text) else None
    return json.loads(code[1], strict=False) if code else None


def program_lines(text: str) -> list[str]:
    """The lines of the code. Where there are Markdown fences or <code> tags, all else is blank."""
    text = without_thoughts(re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff")))
    text = tool_code(text) or text
    lines = _tagged(text).split("\n")
    if lines[0].startswith("#!"):
        lines[0] = ""
    first = next((number for number, line in enumerate(lines) if _OPENING.fullmatch(line)), None)
    before = "\n".join(lines[:first])
    if first is None or before.rfind("/*") > before.rfind("*/"):
        return lines
    if "".join(lines[first:]).strip() == "```":  # A model whose reply was begun for it writes only the closing fence.
        return lines[:first]
    code = {number: line for fence in _of_the_program(_fences(lines)) for number, line in fence.lines.items()}
    return [code.get(number, "") for number in range(len(lines))]


def _blank(text: str) -> str:
    return "\n" * text.count("\n")


def _tagged(text: str) -> str:
    """What the longest pair of tags holds. Others quote a name in the prose.

    Fences go before tags, unless those hold MC-Bench's entry point: its replies begin with a plan, sketches and all.
    """
    tagged = max(_TAGGED.finditer(text), key=lambda match: len(match["code"]), default=None)
    if not tagged or ("```" in text and "function buildCreation" not in tagged["code"]):
        return text
    return _blank(text[: tagged.start("code")]) + tagged["code"]


def _fences(lines: list[str]) -> list[_Fence]:
    """Those that say they hold JavaScript or, if none does, those that name no language."""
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


def _of_the_program(fences: list[_Fence]) -> list[_Fence]:
    """The last that defines the entry point, later ones that start something else, and those that these need."""
    roles = roles_of("\n".join(fence.code for fence in fences)) if 1 < len(fences) <= MAX_FENCES else []
    entry = next((name for name, role in roles if role in ("bot", "creation")), "")
    main = next((fence for fence in reversed(fences) if entry in fence.functions), None) if entry else None
    if main is None or main.code.count("{") > main.code.count("}"):  # The top level builds, or the function goes on.
        return fences
    kept = [main, *(fence for fence in fences[fences.index(main) + 1 :] if _started(fence, fences) - {entry})]
    while needed := next((fence for fence in reversed(fences) if fence.declared & _undeclared(kept)), None):
        kept.append(needed)
    return kept


def _started(fence: _Fence, fences: list[_Fence]) -> set[str]:
    """The functions of other fences that this one alone calls."""
    others = [other for other in fences if other is not fence]
    uncalled = {name for other in others for name in other.functions}.difference(*(other.called for other in others))
    return uncalled & (fence.called - fence.functions)


def _undeclared(fences: list[_Fence]) -> set[str]:
    return {word for fence in fences for word in fence.words}.difference(_GIVEN, *(fence.declared for fence in fences))
