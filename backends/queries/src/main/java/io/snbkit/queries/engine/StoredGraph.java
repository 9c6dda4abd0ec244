package io.snbkit.queries.engine;

import io.snbkit.dataset.BulkLoader;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.spi.Failures;
import java.util.List;

/** The graph in a database, as a loader knows it. */
public interface StoredGraph {
  /** Tells whether a graph is there, or a part of one. */
  boolean exists();

  /** Throws unless a whole graph is there, in a format that this version reads. */
  void require();

  /** Returns the fingerprint that the load has left, or else an empty text. */
  String fingerprint(BackendInfo database);

  /**
   * Loads the data set.
   *
   * @throws InvalidArgumentException if a graph is there, unless it is to be replaced
   */
  List<BulkLoader.Step> load(Dataset dataset, boolean replace, Progress progress);

  /** Removes what the updates wrote. */
  void reset();

  /** Returns the refusal to load over a graph. */
  static InvalidArgumentException loadedAlready(String address) {
    return new InvalidArgumentException(
        address
            + " is loaded already; give --replace to overwrite it, or use 'snbkit reset' to undo"
            + " its updates");
  }

  /** Returns the failure of a call that needs a graph. */
  static UnavailableException notLoaded(String address) {
    return new UnavailableException(
        address + " holds no graph; fill it with 'snbkit load --data DATA --target URL'");
  }

  /** Returns the failure of a call on a graph that a later snbkit has loaded. */
  static UnavailableException otherVersion(String address, long found, int known) {
    return new UnavailableException(
        "%s holds a graph of format version %s, and this snbkit reads version %s; use a later snbkit"
            .formatted(address, found, known));
  }

  /** Throws as {@link #require} does, but a missing graph is the caller's mistake here. */
  default void requireForReset() {
    try {
      require();
    } catch (UnavailableException e) {
      throw Failures.isOutage(e) ? e : new InvalidArgumentException(e.getMessage(), e);
    }
  }
}
