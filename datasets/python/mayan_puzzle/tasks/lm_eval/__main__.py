"""Prints the folder for `lm_eval --include_path`."""

from . import FOLDER

print(FOLDER)
