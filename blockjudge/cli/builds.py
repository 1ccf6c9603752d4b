"""The commands on build files and live worlds: `inspect`, `capture`, `convert` and `install-mineflayer`."""

from dataclasses import asdict
from pathlib import Path

import click

from blockjudge.cli.options import (
    ServerOptions,
    box_option,
    cluster_option,
    material_option,
    pack_option,
    server_options,
)
from blockjudge.cli.output import finish, json_option, print_json, print_table, tell, tell_program_error
from blockjudge.records import BlockjudgeError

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


@click.command()
@click.argument("files", nargs=-1, type=click.Path(path_type=Path))
@click.option("--out", required=True, type=click.Path(path_type=Path, file_okay=False), help="The folder to write to.")
@click.option("--size", default=768, help="Pixels along each side.")
@click.option(
    "--views", default="4", help="A number of outside views, cutaway, plan, interior, a list of them, or all."
)
@click.option("--turntable", is_flag=True, help="Also write an animation of one turn, as WebP.")
@pack_option
@box_option
@server_options()
@click.option("--as", "scan_name", metavar="NAME", help="With --server: save NAME.schem.  [default: world]")
@cluster_option
@json_option
def capture(
    files: tuple[Path, ...],
    out: Path,
    size: int,
    views: str,
    turntable: bool,
    packs: tuple[Path, ...],
    box: tuple[int, ...] | None,
    live: ServerOptions,
    scan_name: str | None,
    cluster: str | None,
    as_json: bool,
) -> None:
    """Take screenshots of builds, as PNG files. With --server, first save the build in a --box of a live world."""
    from blockjudge.capture import Renderer
    from blockjudge.capture.batch import BatchRender

    if bool(files) == (live.server is not None) or (files and scan_name):
        raise click.UsageError("Give either build files, or --server with --box and perhaps --as.")
    renderer = Renderer(size, views, packs)
    written, problems = [], []
    if not files:
        files, box = (_save_scan(live, box, out, scan_name or "world"),), None
        written.append(str(files[0]))
    batch = BatchRender(out.absolute() if cluster else out, renderer, turntable, box)  # Workers start in other folders.
    for path, rendered in batch.add(files, cluster).items():
        tell_program_error(path, rendered.error)
        written += [str(out / name) for name in rendered.pictures]
        problems += [rendered.problem] if rendered.problem else []
    if not written:
        raise BlockjudgeError("\n".join(problems))
    if as_json:
        print_json(written)
    else:
        click.echo("\n".join(written))
    finish(problems)


def _save_scan(live: ServerOptions, box: tuple[int, ...] | None, out: Path, name: str) -> Path:
    from blockjudge.builds.formats import encode_build
    from blockjudge.files import write_with_backup
    from blockjudge.study import is_file_name

    if not is_file_name(name):
        raise BlockjudgeError(f"{name!r} cannot be a file's name. Choose another with --as.")
    path = out / f"{name.removesuffix('.schem')}.schem"
    write_with_backup(path, encode_build(live.scan(box), path))
    return path


@click.command()
@click.argument("source", type=click.Path(path_type=Path))
@click.argument("target", type=click.Path(dir_okay=False, path_type=Path))
@box_option
def convert(source: Path, target: Path, box: tuple[int, ...] | None) -> None:
    """Write a build as a .schem, for WorldEdit and Litematica, or as .json.

    SOURCE is a build in any format, or a saved world. The ending of TARGET chooses the format.
    """
    from blockjudge.builds import read_build
    from blockjudge.builds.formats import encode_build
    from blockjudge.files import write_with_backup

    if target.exists() and source.exists() and target.samefile(source):
        raise click.UsageError("TARGET is the source file, whose chests, signs and entities would be lost. Rename it.")
    build = read_build(source, box)
    tell_program_error(source, build.error)
    write_with_backup(target, encode_build(build, target))
    click.echo(target)


@click.command()
def install_mineflayer() -> None:
    """Install the bot that --server needs, at pinned versions, into the cache folder. It needs Node.js."""
    from blockjudge.capture.live import install

    click.echo(install())
