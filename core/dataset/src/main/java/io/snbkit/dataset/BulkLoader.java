package io.snbkit.dataset;

import io.snbkit.sdk.InvalidArgumentException;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/**
 * A {@link io.snbkit.sdk.BackendProvider} that can fill a database from a data set. It is the
 * provider's ability, since there may be nothing to open yet.
 */
public interface BulkLoader {
  /** The setting that allows a load to replace an earlier one, if it is {@code true}. */
  String REPLACE = "replace";

  /**
   * If this setting is {@code true}, a load of a database that holds the same data set does nothing
   * and has no steps.
   */
  String IF_EMPTY = "ifEmpty";

  /** A part of a load, and how long it took. */
  record Step(String name, Duration duration) {}

  /**
   * Loads the graph, without the update streams, and returns when it is durable.
   *
   * @throws InvalidArgumentException if a file is wrong, or the database is loaded already
   */
  List<Step> load(String url, Map<String, String> settings, Dataset dataset, Progress progress);

  /** Tells whether this URL can be loaded at all, without reaching its database. */
  default boolean canLoad(String url, Map<String, String> settings) {
    return true;
  }
}
