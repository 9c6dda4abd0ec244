package io.snbkit.dataset;

import java.util.Map;

/**
 * A {@link io.snbkit.sdk.BackendProvider} that can count what a database holds, so that a load can
 * be verified against the files.
 */
public interface GraphCounter {
  /**
   * An optional key beside the tables. Any value above 0 says that the database has had updates
   * since its load, so that further rows are no fault of the load.
   */
  String UPDATES = "updates";

  /**
   * Counts the vertices and edges, with those that updates have added. Each key is the name of a
   * file in Datagen's CsvBasic layout, such as {@code person} or {@code comment_hasTag_tag}. A
   * friendship counts once. What cannot be counted is left out.
   */
  Map<String, Long> count(String url, Map<String, String> settings);
}
