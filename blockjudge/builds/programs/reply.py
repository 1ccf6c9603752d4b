"""Extract the program from a model's reply, choose its entry point, and wrap it as one call that V8 can run.

A reply may hold prose, drafts and excerpts too. Lines keep their numbers throughout.
"""

import json
import re
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from tree_sitter import Node

from blockjudge.builds.programs.syntax import MAX_BYTES, Function, Syntax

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

WATCHED_FOR_EACH = "__watchEach"  # js/runner.js defines it.

_ROLES = ("helper", "main", "bot", "creation")  # For js/runner.js. A later one is the likelier entry point.
# Models copy the empty stubs of these from MC-Bench's prompt. There too, the real ones replace them.
_STUBS = ("safeSetBlock", "safeFill", "safeFillBiome")
_WORTH_PARSING = ("function", "=>", "import", "export")  # A long list of calls with none of these runs as it is.
_UNPARSED = f"The program is over {MAX_BYTES // 2**20} MB or too slow to parse, so its entry point is not known."

Edit = tuple[Node, str]  # A node, and the text that replaces it.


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


def wrap(lines: list[str]) -> str:
    """Return the code as the body of an async function, which returns its top-level functions for js/runner.js.

    Functions at every depth are listed, and those that are not in scope drop out when it runs.
    """
    code = "\n".join(lines)
    syntax = Syntax(code if any(word in code for word in _WORTH_PARSING) else "")
    watched = dict.fromkeys(function.name for function in syntax.functions if function.is_async)
    # Declarations are hoisted, so they can be replaced before the first line.
    replacements = {name: f"__watch({name})" for name in watched} | {name: f"this.{name}" for name in _STUBS}
    before = "".join(
        f"try {{ if ({_is_own(name)}) {name} = {new}; }} catch {{}} " for name, new in replacements.items()
    )
    after = ", ".join(f"{{role: '{role}', action: {_is_own(name)} && {name}}}" for name, role in entry_points(syntax))
    if not syntax.is_parsed:
        after = f"{{role: 'main', action() {{ throw new Error('{_UNPARSED}'); }}}}"
    if edits := [*_module_edits(syntax), *_watch_edits(syntax, watched)]:
        code = _apply(edits, syntax.source)
    return f"__run(async function (__watch) {{ {before}{code}\n;return [{after}]; }})\n//# sourceURL=program.js"


def entry_points(syntax: Syntax) -> list[tuple[str, str]]:
    """Return each function's name and role, the likeliest entry point first.

    Among equals that is the last in the text, as in Voyager, unless another function uses it.
    """
    if not (functions := syntax.functions):
        return []
    references, mentions = syntax.references, Counter(syntax.names)
    # The bot may go by another name, as in `b => placeItem(b, ...)`.
    want_bot = {function.name for function in functions if function.required[:1] == ("bot",)}
    bot_names = {"bot", *syntax.first_arguments({"placeItem", *want_bot})}
    # A final `build(bot, origin)` cannot be called, and one of its helpers must not pass for the whole program.
    last = functions[0]
    is_uncallable = mentions[last.name] == 1 and len(last.required) > 1 and last.required[0] in bot_names
    helpers = references.get(last.name, set()) if is_uncallable else set()

    def role(function: Function) -> str:
        if function.name == "buildCreation":
            return "creation"
        if len(function.required) == 1 and function.required[0] in bot_names and function.name not in helpers:
            return "bot"
        is_root = function.name == "main" or mentions[function.name] == 1
        return "main" if is_root and not function.parameter_count else "helper"

    take_bot = {function.name for function in functions if role(function) == "bot"}
    unused_mains = {
        function.name for function in functions if role(function) == "main" and mentions[function.name] == 1
    }
    # Such as a `main()` that hands the bot to each part in turn, and that nothing calls.
    drivers = {name for name in unused_mains if take_bot & references.get(name, set())}
    # A function that can never run, such as one that only connects a bot, does not make those that it uses helpers.
    used = {other for name in take_bot.union(drivers, *references.values()) for other in references.get(name, ())}

    def sort_key(function: Function) -> tuple[int, ...]:
        rank = -_ROLES.index(role(function))
        tier = -_ROLES.index("bot") if function.name in drivers else rank
        return (
            tier,
            function.name in used,
            rank,
            function.name not in want_bot,
            not function.is_async,
            function.parameter_count,
        )

    return [(function.name, role(function)) for function in sorted(functions, key=sort_key)]


def _watch_edits(syntax: Syntax, async_names: Collection[str]) -> Iterator[Edit]:
    """Mark the async calls that nothing awaits, so that their errors are not lost."""
    for callee in syntax.callees:
        if (name := syntax.text(callee)) in async_names and not syntax.follows(callee, b"await"):
            yield callee, f"__watch({name})"
    async_starts = {keyword.start_byte for keyword in syntax.nodes("async")}
    brackets = syntax.nodes("parenthesized_expression", "arguments")
    around_async = {node.start_byte: node for node in brackets if node.child(1).start_byte in async_starts}
    for node in around_async.values():
        if syntax.follows(node, b"\n", b";"):  # As in `(async () => ...)()`.
            yield node.child(0), "__watch("
    for method in syntax.nodes("property_identifier"):
        if method.end_byte in around_async and syntax.text(method) == "forEach":
            yield method, WATCHED_FOR_EACH


def _module_edits(syntax: Syntax) -> Iterator[Edit]:
    """Turn `import` and `export`, which a function's body may not hold, into `require` and `module.exports`."""
    for statement in syntax.nodes("import_statement"):
        clause, module = statement.child(1), statement.child_by_field_name("source")
        if module and clause.type == "import_clause" and not statement.has_error:
            targets = (_import_target(syntax, node) for node in clause.named_children if not node.is_extra)
            yield statement, "".join(f"const {target} = require({syntax.text(module)});" for target in targets)
    for statement in syntax.nodes("export_statement"):
        assignment = "" if statement.child_by_field_name("declaration") else "module.exports ="
        replacements = {"export": assignment, "default": ""}
        yield from ((token, replacements[token.type]) for token in statement.children if token.type in replacements)


def _import_target(syntax: Syntax, node: Node) -> str:
    """Return `a` for `a` or `* as a`, and `{a: b}` for `{a as b}`."""
    if node.type != "named_imports":
        return syntax.text(node.named_children[-1] if node.type == "namespace_import" else node)
    members = (member.named_children for member in node.named_children if not member.is_extra)
    return "{" + ", ".join(f"{syntax.text(names[0])}: {syntax.text(names[-1])}" for names in members) + "}"


def _apply(edits: list[Edit], source: bytes) -> str:
    parts, end = [], 0
    for node, text in sorted(edits, key=lambda edit: edit[0].start_byte):
        parts += [source[end : node.start_byte], text.encode(), b"\n" * source.count(b"\n", *node.byte_range)]
        end = node.end_byte
    return b"".join([*parts, source[end:]]).decode(errors="surrogatepass")


def _is_own(name: str) -> str:
    return f"typeof {name} === 'function' && {name} !== this.{name}"
