"""Package fsal from the metadata in settings.ini."""

from configparser import ConfigParser
from pathlib import Path

from setuptools import find_packages, setup

parser = ConfigParser()
parser.read("settings.ini", encoding="utf-8")
settings = parser["DEFAULT"]

setup(
    name=settings["lib_name"],
    version=settings["version"],
    description=settings["description"],
    long_description=Path("README.md").read_text(encoding="utf-8"),
    long_description_content_type="text/markdown",
    author=settings["author"],
    keywords=settings["keywords"].split(),
    license="Apache-2.0",
    python_requires=f">={settings['min_python']}",
    packages=find_packages(include=["fsal", "fsal.*"]),
    package_data={"fsal": ["recipes/*.toml"]},
    install_requires=settings["requirements"].split(),
    extras_require={"dev": settings["dev_requirements"].split(), "peers": settings["peer_requirements"].split()},
    entry_points={"console_scripts": ["fsal=fsal.cli:main"], "nbdev": ["fsal=fsal._modidx:d"]},
)
