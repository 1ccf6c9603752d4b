"""Choose a program's entry point, and rewrite the program as one call that V8 can run. Lines keep their numbers."""

from collections import Counter
from collections.abc import Collection, Iterator

from tree_sitter import Node

from blockjudge.builds.programs.syntax import MAX_BYTES, Function, Syntax

WATCHED_FOR_EACH = "__watchEach"  # js/runner.js defines it.

_ROLES = ("helper", "main", "bot", "creation")  # For js/runner.js. A later one is the likelier entry point.
# Models copy the empty stubs of these from MC-Bench's prompt. There too, the real ones replace them.
_STUBS = ("safeSetBlock", "safeFill", "safeFillBiome")
_WORTH_PARSING = ("function", "=>", "import", "export")  # A long list of calls with none of these runs as it is.
_UNPARSED = f"The program is over {MAX_BYTES // 2**20} MB or too slow to parse, so its entry point is not known."

Edit = tuple[Node, str]  # A node, and the text that replaces it.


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
