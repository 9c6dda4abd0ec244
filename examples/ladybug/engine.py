"""Answers snbkit's requests, one on each line, from an embedded Ladybug database."""

import json
import sys
from typing import Any

import ladybug


def answer(connection: ladybug.Connection, request: dict[str, Any]) -> dict[str, Any]:
    if "query" in request:
        query, parameters = request["query"], request["parameters"]
        if "COPY " in query:
            # Ladybug keeps the plan of each text, and crashes on a COPY whose plan has run before.
            query = ladybug.PreparedStatement(connection, query, parameters)
        return {"rows": list(connection.execute(query, parameters))}
    if "transaction" in request:
        step = request["transaction"]
        connection.execute("BEGIN TRANSACTION" if step == "begin" else step)
        return {}
    return {"name": f"Ladybug {ladybug.__version__}"}


with ladybug.Database("snb.lbug") as database, ladybug.Connection(database) as connection:
    for line in sys.stdin.buffer:
        try:
            reply = answer(connection, json.loads(line))
        except RuntimeError as error:
            reply = {"error": str(error)}
        # A sum of integers comes back as a Decimal, which JSON lacks.
        print(json.dumps(reply, default=int), flush=True)
