"""Answers snbkit's requests from an SQLite database in memory."""

import json
import re
import sqlite3
import sys
from typing import Any

database = sqlite3.connect(":memory:", isolation_level=None)


def answer(request: dict[str, Any]) -> dict[str, Any]:
    if "query" not in request:
        return {}
    # SQLite's names of parameters have no dot.
    text = re.sub(r"(:\w+)\.", r"\1_", request["query"])
    values = {name.replace(".", "_"): value for name, value in request["parameters"].items()}
    try:
        return {"rows": database.execute(text, values).fetchall()}
    except sqlite3.Error as error:
        return {"error": str(error)}


for line in sys.stdin:
    print(json.dumps(answer(json.loads(line))))
