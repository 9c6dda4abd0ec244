package io.snbkit.audit.internal.calibration;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.internal.Transport;
import io.snbkit.server.ServerOptions;
import io.snbkit.server.SnbServer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** The reference server as a {@link Peer}, with a raw TCP port beside it in the same process. */
public final class ReferencePeer {
  private static final int TCP = 2;

  private ReferencePeer() {}

  /** Takes a backend's URL. */
  public static void main(String[] args) throws IOException {
    try (Backend backend = Backends.open(args[0]);
        SnbServer server = SnbServer.start(backend, ServerOptions.FREE_PORTS)) {
      Peer.serve(server.httpUrl(), server.grpcUrl(), Integer.toString(RawTcp.listen()));
    }
  }

  /** On a data set or a store. */
  public static Peer start(Path folder) throws IOException {
    return new Peer(ReferencePeer.class, "embedded:" + folder);
  }

  public static String url(Peer peer, Transport transport) {
    return transport.among(peer.address(0), peer.address(1));
  }

  /** Keeps its connections while others have their turn. */
  public static Backend connect(Peer peer, Transport transport) {
    return Backends.open(
        url(peer, transport), Map.of("keepAliveDuration", Integer.toString(Integer.MAX_VALUE)));
  }

  static int tcpPort(Peer peer) {
    return Integer.parseInt(peer.address(TCP));
  }
}
