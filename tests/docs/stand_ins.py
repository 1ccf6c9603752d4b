"""Where the tests depart from the pages' words. folder.py has the files, and conftest.py the servers."""

# Words of the pages, and what is run in their place. Braces name a fixture, so every address is a test's own.
REPLACED = {
    "STUDY": "my-study",
    "/shared/sweep": "my-study",
    "openai:MODEL": "openai:gpt-4o-mini",  # Names that have a price. The loopback provider answers for them.
    "anthropic:MODEL": "anthropic:claude-sonnet-4-5",
    "http://localhost:8000/v1": "{compatible_url}",
    "localhost:25565": "{minecraft.address}",
    "--at 0,-60,0": "--at 0,-60,100",  # Away from the house that the page captures.
    "postgresql://researcher@localhost/my_study": "{database}",
    "tcp://10.0.0.5:8786": "{cluster.address}",
    '"$address"': "{cluster.address}",
    "--host 0.0.0.0": "--host 127.0.0.1",
    "~/.minecraft/versions/1.21.11/": "",
    "my-study --agent diffusion-bc": "demo-study --agent diffusion-bc",  # It has only one task.
    "--weights bc-run": "--weights {shipped_weights}",  # Training is only parsed.
    "--buildings 500": "--buildings 1",
    "size=768": "size=32",
    "frames=48": "frames=2, size=32",
    "watch my-study iron_pickaxe": "watch my-study stick",
    "--agent architect --as architect-live": "--agent box --as architect-live",  # Fewer blocks to place.
}

# Options that are added to a command, and prevail, to make it small.
ADDED = {
    "demo": "--judge structure",
    "audit": "--builds 1",
    "capture": "--size 32",
    "goals run": "--tasks stick --seeds 1",
    "goals watch": "--size 64 --frames 2",
    "goals learn": "--explorations 1 --lessons 0",
}

# Blocks that a page asks its reader to save. One that starts with `# name.py` needs no entry.
SAVED = {
    ("tutorial.md", "csv"): "my-study/tasks.csv",
    ("builds.md", "json"): "house.json",
    ("programs.md", "js"): "wall.js",
    ("hosted-judges.md", "toml"): "rubric.toml",
    ("import-export.md", "csv"): "key.csv",
}

# Pages whose study people have rated already.
RATED = ("free-judges.md", "import-export.md", "tables.md")

# How the examples start that are only parsed, and why.
ONLY_PARSED = {
    "blockjudge install-mineflayer": "It downloads 550 MB. `make live` runs it.",
    "blockjudge train bc --out": "It downloads a ResNet, and trains for a long time.",
    "def barn(job": "It is a part of the architect's source.",
}

# How the lines start that are for other programs. They install, configure or reach other machines.
OTHER_PROGRAMS = (
    *("make ", "pip install ", "source ", "export ", "read ", "address=", "sleep "),
    *("ssh ", "caddy ", "createuser ", "createdb ", "dask ", "srun "),
    *("BLOCKJUDGE_LIVE_URL=", "python -m benchmarks.", "python -m tools."),
)
