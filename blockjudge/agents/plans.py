"""Plans: shapes seen from above, as sets of (x, z) cells around the origin. Combine them with `|`, `&` and `-`.

A set's order differs between platforms, so sort a plan before making random choices along it.
"""

from functools import lru_cache

Plan = frozenset[tuple[int, int]]

EMPTY: Plan = frozenset()
# One step south, east, north and west: the order of a canvas's quarter turns.
STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))
# Designs reuse a few hundred plans; the bound keeps a long run's memory flat.
_cached = lru_cache(maxsize=1024)


@_cached
def rectangle(a: int, b: int) -> Plan:
    """Return the plan that reaches `a` cells east and west of the origin, and `b` cells north and south."""
    return frozenset((x, z) for x in range(-a, a + 1) for z in range(-b, b + 1))


def square(a: int) -> Plan:
    return rectangle(a, a)


@_cached
def disc(radius: float) -> Plan:
    # The extra half cell gives flat sides, where an exact circle has a lone block at each compass point.
    limit = radius * radius + radius
    return frozenset((x, z) for x, z in square(int(radius) + 1) if x * x + z * z <= limit)


def corners(a: int, b: int) -> list[tuple[int, int]]:
    return [(a, b), (a, -b), (-a, -b), (-a, b)]


def moved(plan: Plan, east: int, south: int) -> Plan:
    return frozenset([(x + east, z + south) for x, z in plan])


@_cached
def grown(plan: Plan) -> Plan:
    wide = plan | moved(plan, 1, 0) | moved(plan, -1, 0)
    return wide | moved(wide, 0, 1) | moved(wide, 0, -1)


@_cached
def shrunk(plan: Plan) -> Plan:
    narrow = plan & moved(plan, 1, 0) & moved(plan, -1, 0)
    return narrow & moved(narrow, 0, 1) & moved(narrow, 0, -1)


def outline(plan: Plan) -> Plan:
    """Return the outermost cells. They are joined by their sides, so a wall or a fence along them has no gap."""
    return plan - shrunk(plan)


@_cached
def edges(plan: Plan) -> tuple[Plan, ...]:
    """Split the outline into its south, east, north and west edges. A corner goes to the side it is farthest on."""
    found: tuple[set[tuple[int, int]], ...] = tuple(set() for _ in STEPS)
    for x, z in outline(plan):
        sides = [((x + dx, z + dz) not in plan, x * dx + z * dz, side) for side, (dx, dz) in enumerate(STEPS)]
        found[max(sides)[-1]].add((x, z))
    return tuple(map(frozenset, found))
