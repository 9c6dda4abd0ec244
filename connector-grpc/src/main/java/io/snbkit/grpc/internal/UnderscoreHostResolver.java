package io.snbkit.grpc.internal;

import static java.util.Objects.requireNonNull;

import io.grpc.EquivalentAddressGroup;
import io.grpc.NameResolver;
import io.grpc.NameResolverProvider;
import io.grpc.NameResolverRegistry;
import io.grpc.Status;
import io.grpc.StatusOr;
import io.snbkit.protocol.remote.endpoint.Endpoint;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks up a host name with an underscore, which the library's own resolver refuses. */
final class UnderscoreHostResolver extends NameResolver {
  private static final String SCHEME = "snbkit-host";

  static {
    NameResolverRegistry.getDefaultRegistry().register(new Provider());
  }

  private final String host;
  private final int port;
  private final Args args;
  private @Nullable Listener2 listener;

  private UnderscoreHostResolver(String host, int port, Args args) {
    this.host = host;
    this.port = port;
    this.args = args;
  }

  /** Returns a target that makes a channel use this resolver. */
  static String target(Endpoint endpoint) {
    return SCHEME + ":///" + endpoint.host() + "/" + endpoint.port();
  }

  /** Leaves out the port, which the library's TLS would take for a part of such a host name. */
  @Override
  public String getServiceAuthority() {
    return host;
  }

  @Override
  public void start(Listener2 channel) {
    listener = channel;
    refresh();
  }

  @Override
  public void refresh() {
    Listener2 channel = requireNonNull(listener);
    requireNonNull(args.getOffloadExecutor())
        .execute(
            () -> {
              ResolutionResult result =
                  ResolutionResult.newBuilder().setAddressesOrError(lookUp()).build();
              args.getSynchronizationContext().execute(() -> channel.onResult2(result));
            });
  }

  private StatusOr<List<EquivalentAddressGroup>> lookUp() {
    try {
      return StatusOr.fromValue(
          Stream.of(InetAddress.getAllByName(host))
              .map(address -> new EquivalentAddressGroup(new InetSocketAddress(address, port)))
              .toList());
    } catch (UnknownHostException e) {
      return StatusOr.fromStatus(
          Status.UNAVAILABLE.withDescription("Unable to resolve host " + host).withCause(e));
    }
  }

  @Override
  public void shutdown() {
    // A look-up ends by itself, and the channel ignores a result that comes too late.
  }

  private static final class Provider extends NameResolverProvider {
    @Override
    public @Nullable NameResolver newNameResolver(URI target, Args args) {
      if (!SCHEME.equals(target.getScheme())) {
        return null;
      }
      String[] parts = target.getPath().split("/", -1);
      return new UnderscoreHostResolver(parts[1], Integer.parseInt(parts[2]), args);
    }

    @Override
    public String getDefaultScheme() {
      return SCHEME;
    }

    @Override
    protected boolean isAvailable() {
      return true;
    }

    /** Returns the lowest priority, so that the JVM's other channels never use this resolver. */
    @Override
    protected int priority() {
      return 0;
    }
  }
}
