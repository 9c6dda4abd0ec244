package io.snbkit.audit.calibration;

import io.snbkit.protocol.remote.endpoint.Transport;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.server.ServerOptions;
import io.snbkit.server.SnbServer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** The reference server as a {@link PeerProcess}, with a raw TCP port in the same process. */
public final class ReferencePeer {
  private static final int TCP_PORT_INDEX = 2;

  private ReferencePeer() {}

  /** Serves the backend whose URL is the one argument. */
  public static void main(String[] args) throws IOException {
    try (Backend backend = Backends.open(args[0]);
        SnbServer server = SnbServer.start(backend, ServerOptions.FREE_PORTS)) {
      PeerProcess.serve(server.httpUrl(), server.grpcUrl(), Integer.toString(RawTcp.listen()));
    }
  }

  /** Starts the server on a data set or a store. */
  public static PeerProcess start(Path folder) throws IOException {
    return new PeerProcess(ReferencePeer.class, "embedded:" + folder);
  }

  /** Opens a client that keeps its connections while other contenders have their turn. */
  public static Backend connect(PeerProcess peer, Transport transport) {
    return Backends.open(
        transport.among(peer.address(0), peer.address(1)),
        Map.of("keepAliveDuration", Integer.toString(Integer.MAX_VALUE)));
  }

  static int tcpPort(PeerProcess peer) {
    return Integer.parseInt(peer.address(TCP_PORT_INDEX));
  }
}
