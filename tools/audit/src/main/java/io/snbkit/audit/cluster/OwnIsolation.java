package io.snbkit.audit.cluster;

import io.snbkit.acid.Fault;
import io.snbkit.acid.NodeControl;
import io.snbkit.queries.QueryProvider;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.cluster.SelfIsolating;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.providers.Providers;
import io.snbkit.sdk.text.EnumNames;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Isolates a node by asking the node itself, where its database can do that. */
final class OwnIsolation implements NodeControl {
  private final Supplier<Backend> connect;
  private volatile @Nullable Boolean able;

  private OwnIsolation(Supplier<Backend> connect) {
    this.connect = connect;
  }

  /** Only a backend of query files can have the ability, and another may take long to open. */
  static NodeControl at(String url, Map<String, String> settings, Supplier<Backend> connect) {
    return Providers.find(url, settings).filter(QueryProvider.class::isInstance).isPresent()
        ? new OwnIsolation(connect)
        : NodeControl.NONE;
  }

  /** Keeps the node's first answer, since it may be down when it is next asked. */
  @Override
  public Set<Fault> faults() {
    if (able == null) {
      try (Backend backend = connect.get()) {
        able = backend instanceof SelfIsolating node && node.canIsolate();
      } catch (SnbException e) {
        // The check itself reports a node that does not answer.
        Futures.requireNotInterrupted();
      }
    }
    return Boolean.TRUE.equals(able) ? Set.of(Fault.ISOLATE) : Set.of();
  }

  @Override
  public void inject(Fault fault) {
    set(fault, true);
  }

  @Override
  public void heal(Fault fault) {
    set(fault, false);
  }

  private void set(Fault fault, boolean isolated) {
    if (!faults().contains(fault)) {
      throw new UnavailableException(
          "the node cannot %s itself; give it that command in a project"
              .formatted(EnumNames.id(fault)));
    }
    try (Backend backend = connect.get()) {
      ((SelfIsolating) backend).setIsolated(isolated);
    }
  }
}
