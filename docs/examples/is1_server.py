"""Answers IS1 over snbkit's HTTP protocol, from the files of a generated data set.

Usage: python3 is1_server.py DATA PORT
"""

import csv
import json
import sys
from datetime import datetime, timedelta, timezone
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer

EPOCH = datetime(1970, 1, 1, tzinfo=timezone.utc)


def millis(text):
    """The protocol's dates are milliseconds. A day without a time starts at midnight in UTC."""
    stamp = text if "T" in text else text + "T00:00:00.000+0000"
    date = datetime.strptime(stamp, "%Y-%m-%dT%H:%M:%S.%f%z")
    return (date - EPOCH) // timedelta(milliseconds=1)


def rows(data, table):
    path = Path(data, "social_network", "dynamic", table + "_0_0.csv")
    if not path.is_file():
        sys.exit(f"{path} is missing; name a folder that 'snbkit generate' wrote")
    with path.open(encoding="utf-8", newline="") as file:
        yield from csv.DictReader(file, delimiter="|", quoting=csv.QUOTE_NONE)


def read_profiles(data):
    """Stands in for your database. The keys are those of PersonProfileRow in openapi.yaml."""
    cities = {
        row["Person.id"]: int(row["Place.id"]) for row in rows(data, "person_isLocatedIn_place")
    }
    return {
        int(person["id"]): {
            "firstName": person["firstName"],
            "lastName": person["lastName"],
            "birthday": millis(person["birthday"]),
            "locationIp": person["locationIP"],
            "browserUsed": person["browserUsed"],
            "cityId": cities[person["id"]],
            "gender": person["gender"],
            "creationDate": millis(person["creationDate"]),
        }
        for person in rows(data, "person")
    }


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"  # Keeps the connection open between operations.
    disable_nagle_algorithm = True  # Or each answer waits for a delayed ACK.

    def do_POST(self):
        # Read the body whatever the route, or it would be taken for the next request.
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if self.path != "/v1/operations/IS1":
            return self.problem(501, "not-implemented", "this server answers only IS1")
        try:
            person_id = int(json.loads(body)["personId"])
        except (KeyError, TypeError, ValueError):
            return self.problem(400, "invalid-argument", 'send JSON such as {"personId": 933}')
        if person_id not in self.server.profiles:
            return self.problem(404, "not-found", f"there is no person {person_id}")
        return self.send(200, "application/json", self.server.profiles[person_id])

    def problem(self, status, code, detail):
        problem = {"status": status, "code": code, "detail": detail}
        self.send(status, "application/problem+json", problem)

    def send(self, status, content_type, value):
        body = json.dumps(value).encode()
        self.send_response(status)
        self.send_header("Content-Type", content_type)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_request(self, code="-", size="-"):
        """A line for each request would bury the errors."""


class Server(ThreadingTCPServer):
    allow_reuse_address = True
    daemon_threads = True


if __name__ == "__main__":
    if len(sys.argv) != 3 or not sys.argv[2].isdigit():
        sys.exit(__doc__)
    with Server(("127.0.0.1", int(sys.argv[2])), Handler) as server:
        server.profiles = read_profiles(sys.argv[1])
        print(f"ready http://127.0.0.1:{server.server_address[1]} (IS1 only)", flush=True)
        server.serve_forever()
