import gzip
import json
import shutil
import subprocess
import sys
from hashlib import sha256
from urllib.request import ProxyHandler, build_opener

import pytest
from click.testing import CliRunner

from assistant.site import build

# The command, with a build that needs no download.
SERVE = """
from assistant.site import build
build.build = lambda folder: (folder.mkdir(), (folder / "a.mjs").write_text("hello"))
build.main()
"""


@pytest.fixture
def run(monkeypatch, tmp_path):
    """The command, with stand-ins for Node and the downloads. It builds the named files."""

    def run(*arguments, files=()):
        def assemble(parts, _):
            (site := parts / "site").mkdir()
            for name in ("worker.js", *files):
                (site / name).write_text(name, "utf-8")
            build.write_release(site)
            return site

        monkeypatch.setattr(build, "_assemble", assemble)
        return CliRunner().invoke(build.main, arguments)

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(shutil, "which", lambda program: program)
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: subprocess.CompletedProcess([], 0))
    return run


def names(folder):
    return {file.name for file in folder.iterdir()}


def test_a_new_build_replaces_the_old_one_and_nothing_else(run, tmp_path):
    run(files=["old.js"])
    (tmp_path / "site" / "CNAME").touch()
    assert run(files=["new.js"]).exit_code == 0
    assert names(tmp_path / "site") == {
        "CNAME",
        "new.js",
        "release.json",
        "version.js",
        "worker.js",
    }


@pytest.mark.parametrize("name", ["index.html", "release.json"])
def test_a_folder_of_other_files_is_left_alone(run, tmp_path, name):
    (tmp_path / name).write_text("{}", "utf-8")
    result = run(".")
    assert (result.exit_code, names(tmp_path)) == (1, {name})
    assert "holds other files" in result.stderr


def test_without_node_it_says_so(run, monkeypatch, tmp_path):
    monkeypatch.setattr(shutil, "which", lambda _: None)
    result = run()
    assert (result.exit_code, names(tmp_path)) == (1, set())
    assert "needs Node.js" in result.stderr


def test_a_failed_download_says_why_and_keeps_the_old_build(run, monkeypatch, tmp_path):
    run(files=["old.js"])
    failed = subprocess.CompletedProcess([], 1, "", "no route")
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: failed)
    assert "Could not download Pyodide with npm.\nno route" in run().stderr
    assert "old.js" in names(tmp_path / "site")


def test_it_serves_the_folder_on_loopback(tmp_path):
    command = [sys.executable, "-c", SERVE, tmp_path / "site", "--serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            link = process.stdout.readline().strip()
            assert link.startswith("http://127.0.0.1:")
            with build_opener(ProxyHandler({})).open(f"{link}a.mjs") as reply:
                assert (reply.read(), reply.headers["Content-Type"]) == (
                    b"hello",
                    "text/javascript",
                )
        finally:
            process.kill()


def test_the_release_lists_every_file_and_weighs_at_most_11_mb(site):
    listed = json.loads((site / "release.json").read_bytes())["files"]
    files = {file.name: file.read_bytes() for file in site.iterdir() if file.name != "release.json"}
    hashes = {name: sha256(data).hexdigest() for name, data in files.items()}
    assert {file["name"]: file["hash"] for file in listed} == hashes
    assert sum(len(gzip.compress(data, 6)) for data in files.values()) <= 11e6


def test_the_licences_go_with_it(site):
    text = (site / "licences.txt").read_text("utf-8")
    for words in ("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "NumPy Developers"):
        assert words in text
    assert "==== platformdirs" in text
    assert "==== python_constraint2" in text
