"""`blockjudge inspect`."""

from dataclasses import asdict
from pathlib import Path

import click

from blockjudge.cli.options import box_option, material_option
from blockjudge.cli.output import json_option, print_json, print_table, tell, tell_program_error

MAX_LISTED = 15


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@box_option
@material_option
@json_option
def inspect(file: Path, box: tuple[int, ...] | None, materials: tuple[str, ...], as_json: bool) -> None:
    """Say what is in a build: its size, its blocks and its structural facts."""
    from blockjudge.builds import SCREENSHOT_SUFFIXES, Block, read_build
    from blockjudge.builds.block import describe_unknown
    from blockjudge.builds.facts import measure

    if file.suffix.lower() in SCREENSHOT_SUFFIXES:
        _show_screenshot(file, as_json)
        return
    build = read_build(file, box, materials=materials)
    facts, counts = measure(build), build.counts()
    if as_json:
        print_json(
            {
                "format": build.format,
                "size": build.size,
                "blocks": build.blocks,
                "counts": counts,
                "facts": asdict(facts),
                "error": build.error,
            }
        )
    else:
        title = f"{file.name}: {build.format}, {build.blocks:,} blocks in {' × '.join(map(str, build.size))}"
        print_table(["fact", ""], facts.describe(), title, text_columns=2)
        click.echo()
        print_table(["block", "count"], [(name, f"{count:,}") for name, count in list(counts.items())[:MAX_LISTED]])
        if len(counts) > MAX_LISTED:
            click.echo(f"and {len(counts) - MAX_LISTED:,} more kinds, which --json lists")
    tell_program_error(file, build.error)
    for block in map(Block.parse, counts):
        if not block.known:
            tell(describe_unknown(block.name))


def _show_screenshot(file: Path, as_json: bool) -> None:
    from blockjudge.builds import read_screenshots

    screenshots = read_screenshots(file)
    width, height = screenshots.images[0].size
    if as_json:
        print_json({"format": screenshots.format, "size": None, "blocks": None, "counts": None, "facts": None})
    else:
        click.echo(
            f"A {screenshots.format} screenshot of {width} × {height} pixels. It can be judged, but has no blocks."
        )
