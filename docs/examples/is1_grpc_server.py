"""Answers IS1 over snbkit's gRPC protocol. The stubs of snb.proto must be on PYTHONPATH.

Usage: python3 is1_grpc_server.py DATA PORT
"""

import sys
from concurrent.futures import ThreadPoolExecutor

import grpc
from google.protobuf.json_format import ParseDict
from is1_server import read_profiles
from snbkit.v1 import snb_pb2, snb_pb2_grpc


class Interactive(snb_pb2_grpc.InteractiveServicer):
    def __init__(self, profiles):
        self.profiles = profiles

    def PersonProfile(self, request, context):
        if request.person_id not in self.profiles:
            context.abort(grpc.StatusCode.NOT_FOUND, f"there is no person {request.person_id}")
        return ParseDict(self.profiles[request.person_id], snb_pb2.PersonProfileResponse())


if __name__ == "__main__":
    if len(sys.argv) != 3 or not sys.argv[2].isdigit():
        sys.exit(__doc__)
    server = grpc.server(ThreadPoolExecutor())
    snb_pb2_grpc.add_InteractiveServicer_to_server(Interactive(read_profiles(sys.argv[1])), server)
    port = server.add_insecure_port(f"127.0.0.1:{sys.argv[2]}")
    server.start()
    print(f"ready grpc://127.0.0.1:{port} (IS1 only)", flush=True)
    server.wait_for_termination()
