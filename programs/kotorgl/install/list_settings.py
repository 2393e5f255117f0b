"""Prints the name, default and help of each of the layer's settings, as C initialisers.

The layer's table is built for Windows, so the command cannot link to it.
usage: list_settings.py setting_table.c
"""
import re
import sys
from pathlib import Path

STRING = r'"(?:[^"\\]|\\.)*"'
SETTING = re.compile(rf'^    \{{L({STRING}), L({STRING}),.*?\.help =((?:\s*{STRING})+)',
                     re.MULTILINE | re.DOTALL)

for name, default, help_text in SETTING.findall(Path(sys.argv[1]).read_text(encoding='utf-8')):
    print(f'{{{name}, {default},{help_text}}},')
