"""`blockjudge capture`."""

from pathlib import Path

import click

from blockjudge.cli.live import Live, server_options
from blockjudge.cli.options import box_option, cluster_option, pack_option
from blockjudge.cli.output import finish, json_option, print_json, tell_program_error
from blockjudge.records import BlockjudgeError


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
    live: Live,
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
    album = BatchRender(out.absolute() if cluster else out, renderer, turntable, box)  # Workers start in other folders.
    for path, shots in album.add(files, cluster).items():
        tell_program_error(path, shots.error)
        written += [str(out / name) for name in shots.pictures]
        problems += [shots.problem] if shots.problem else []
    if not written:
        raise BlockjudgeError("\n".join(problems))
    if as_json:
        print_json(written)
    else:
        click.echo("\n".join(written))
    finish(problems)


def _save_scan(live: Live, box: tuple[int, ...] | None, out: Path, name: str) -> Path:
    from blockjudge.builds import write_build
    from blockjudge.study import is_file_name

    if not is_file_name(name):
        raise BlockjudgeError(f"{name!r} cannot be a file's name. Choose another with --as.")
    path = out / f"{name.removesuffix('.schem')}.schem"
    write_build(live.scan(box), path)
    return path
