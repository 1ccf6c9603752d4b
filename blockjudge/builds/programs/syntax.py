"""Parse JavaScript with tree-sitter, which also reads excerpts and code with syntax errors.

The text is untrusted, so nothing here recurses, or uses tree-sitter's queries: they are quadratic on open brackets.
"""

import time
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser, Tree

MAX_BYTES = 2 * 2**20  # More than any model writes. A tree takes up to 1,000 times the memory of its text.
# tree-sitter is quadratic on unclosed comments and regular expressions, so it gets ten times the usual CPU time.
BASE_SECONDS, SECONDS_PER_BYTE = 2, 5e-6
READ_BYTES = 1024  # The time is checked at each read.

_JAVASCRIPT = Language(tree_sitter_javascript.language())
_START = attrgetter("start_byte")


@dataclass(frozen=True)
class Function:
    name: str
    is_async: bool
    parameter_count: int
    required: tuple[str, ...]  # The names of the parameters with no default. A pattern's is "".


class Syntax:
    """The syntax tree of a text, indexed by node type. It has no nodes if the text is too long or too slow to parse."""

    def __init__(self, code: str) -> None:
        self.source = code.encode(errors="surrogatepass")
        tree = _parse(self.source)
        self.is_parsed = tree is not None
        self._nodes = _nodes_by_type(tree) if tree else {}

    def nodes(self, *types: str) -> list[Node]:
        """Return the nodes of these types, in the order of the text."""
        return sorted((node for kind in types for node in self._nodes.get(kind, ())), key=_START)

    def text(self, node: Node) -> str:
        return self.source[node.start_byte : node.end_byte].decode(errors="replace")

    def follows(self, node: Node, *endings: bytes) -> bool:
        """Whether one of `endings` comes just before the node, spaces aside. The text's start counts as a newline."""
        end = node.start_byte
        while end and self.source[end - 1] in b" \t":
            end -= 1
        return self.source.endswith(endings, 0, end) if end else b"\n" in endings

    @cached_property
    def functions(self) -> list[Function]:
        """The distinct named functions at any depth, the last in the text first."""
        found = (self._function(name, node) for node, name in reversed(self._function_names.items()))
        return list(dict.fromkeys(found))

    @cached_property
    def references(self) -> dict[str, set[str]]:
        """The other names that each outermost function uses."""
        names = self._function_names
        return {names[node]: self._names_in(node) - {names[node]} for node in _outermost(names)}

    @cached_property
    def names(self) -> list[str]:
        """Every occurrence of a variable's or a function's name."""
        return [self.text(node) for node in self._identifiers]

    @cached_property
    def declared(self) -> set[str]:
        """The names that are declared or imported, at any depth."""
        targets = _fields(self.nodes("variable_declarator", "class_declaration"), "name")
        targets += _fields([loop for loop in self.nodes("for_in_statement") if _fields([loop], "kind")], "left")
        targets += _fields(self.nodes("function_declaration", "generator_function_declaration"), "name")
        return {name for node in _outermost(targets + self.nodes("import_clause")) for name in self._names_in(node)}

    @cached_property
    def callees(self) -> list[Node]:
        """The `f` of each call `f(...)`."""
        return [node for node in _fields(self.nodes("call_expression"), "function") if node.type == "identifier"]

    @cached_property
    def called(self) -> set[str]:
        return set(map(self.text, self.callees))

    def first_arguments(self, names: Container[str]) -> set[str]:
        """Return the variables that are passed first in calls of these functions."""
        calls = (call for call in self.nodes("call_expression") if call.child(0).type == "identifier")
        lists = _fields((call for call in calls if self.text(call.child(0)) in names), "arguments")
        return {self.text(first) for node in lists for first in node.named_children[:1] if first.type == "identifier"}

    @property
    def has_unclosed_function(self) -> bool:
        return bool(self.nodes("function", "=>")) and len(self.nodes("{", "${")) > len(self.nodes("}"))

    @cached_property
    def _identifiers(self) -> list[Node]:
        return self.nodes("identifier", "shorthand_property_identifier", "shorthand_property_identifier_pattern")

    def _names_in(self, node: Node) -> set[str]:
        first, last = (bisect_left(self._identifiers, byte, key=_START) for byte in node.byte_range)
        return set(self.names[first:last])

    @cached_property
    def _function_names(self) -> dict[Node, str]:
        """Each function's node and name. One that a declaration assigns goes by its variable's name."""
        names: dict[Node, str] = {}
        for node in self.nodes("function_declaration", "function_expression", "variable_declarator"):
            name, function = node.child_by_field_name("name"), node.child_by_field_name("value") or node
            is_function = function.type in ("function_declaration", "function_expression", "arrow_function")
            if is_function and name and name.type == "identifier" and not name.is_missing:
                names.setdefault(function, self.text(name))
        return names

    def _function(self, name: str, node: Node) -> Function:
        listed = node.child_by_field_name("parameters")
        parameters = [p for p in listed.named_children if not p.is_extra] if listed else _fields([node], "parameter")
        required = (parameter for parameter in parameters if parameter.type != "assignment_pattern")
        names = tuple(self.text(parameter) if parameter.type == "identifier" else "" for parameter in required)
        return Function(name, node.child(0).type == "async", len(parameters), names)


def holds_program(text: str) -> bool:
    """Whether a text is a program for the bot, even a broken one, and not prose, which may name placeItem too."""
    syntax = Syntax(text)
    has_body = any(syntax.follows(brace, b")", b"=>") for brace in syntax.nodes("{")) or syntax.nodes("statement_block")
    places = any(syntax.text(node) == "placeItem" and syntax.follows(node, b"\n", b"await") for node in syntax.callees)
    return bool(has_body) or places or not syntax.is_parsed


def _parse(source: bytes) -> Tree | None:
    if len(source) > MAX_BYTES:
        return None
    deadline = time.thread_time() + BASE_SECONDS + SECONDS_PER_BYTE * len(source)
    tree = Parser(_JAVASCRIPT).parse(
        lambda start, _: source[start : start + READ_BYTES] if time.thread_time() < deadline else b""
    )
    return tree if time.thread_time() < deadline else None


def _nodes_by_type(tree: Tree) -> dict[str, list[Node]]:
    """Group the nodes by type, without the tokens that the parser made up to recover from an error."""
    nodes, cursor = defaultdict(list), tree.walk()
    while node := cursor.node:
        if not node.is_missing:
            nodes[node.type].append(node)
        if not cursor.goto_first_child():
            while not cursor.goto_next_sibling():
                if not cursor.goto_parent():
                    return nodes
    return nodes


def _fields(nodes: Iterable[Node], name: str) -> list[Node]:
    return [child for node in nodes if (child := node.child_by_field_name(name))]


def _outermost(nodes: Iterable[Node]) -> Iterator[Node]:
    end = 0
    for node in sorted(nodes, key=_START):
        if node.start_byte >= end:
            end = node.end_byte
            yield node
