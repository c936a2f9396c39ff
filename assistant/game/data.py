"""The files that come with the app."""

from pkgutil import get_data


def packaged(path: str) -> str:
    """A file's text, by its path under `assistant`. importlib.resources is slower to load."""
    return (get_data("assistant", path) or b"").decode()
