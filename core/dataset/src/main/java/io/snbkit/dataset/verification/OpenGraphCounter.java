package io.snbkit.dataset.verification;

import io.snbkit.dataset.GraphCounter;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Backend;
import java.util.Map;

/** A counter whose backend takes long to open, so that counting and sampling share an opening. */
public interface OpenGraphCounter extends GraphCounter {
  /** Opens the backend as its provider does, and tells how far that has come. */
  Backend open(String url, Map<String, String> settings, Progress progress);

  /** Counts what a backend holds that this provider has just opened. */
  Map<String, Long> count(Backend opened);
}
