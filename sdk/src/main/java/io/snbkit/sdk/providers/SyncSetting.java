package io.snbkit.sdk.providers;

import io.snbkit.sdk.BackendProvider;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.secrets.Secrets;
import java.util.HashMap;
import java.util.Map;

/** Whether a backend that snbkit opens syncs its commits. Only a measurement turns that off. */
public enum SyncSetting {
  ON,
  OFF;

  // A driver's property file is passed on as settings too, and may have a "sync" of its own.
  private static final String KEY = "snbkit.unsyncedCommits";

  public static SyncSetting of(Map<String, String> settings) {
    return Boolean.parseBoolean(settings.get(KEY)) ? OFF : ON;
  }

  /** Tells whether the settings ask for either state. */
  public static boolean isIn(Map<String, String> settings) {
    return settings.containsKey(KEY);
  }

  /** Returns a copy of the settings that asks for this one. */
  public Map<String, String> addedTo(Map<String, String> settings) {
    Map<String, String> all = new HashMap<>(settings);
    all.put(KEY, Boolean.toString(this == OFF));
    return all;
  }

  /**
   * Refuses a backend that does not itself report both states, since a provider ignores a setting
   * that it does not know.
   */
  public static void requireObeyed(
      BackendProvider provider, String url, Map<String, String> settings) {
    boolean inMemory = provider.location(url) == BackendProvider.Location.MEMORY;
    if (inMemory || !provider.describe(url, OFF.addedTo(settings)).unsynced()) {
      throw new InvalidArgumentException(
          "snbkit cannot switch the syncing of %s; --sync is for a store (embedded:DIR after 'snbkit load') and for PostgreSQL. Switch it yourself between two sweeps, and give both to 'snbkit report'"
              .formatted(Secrets.url(url)));
    }
    if (provider.describe(url, ON.addedTo(settings)).unsynced()) {
      throw new InvalidArgumentException(
          "%s has syncing off by its own settings; turn it on there, or leave --sync out"
              .formatted(Secrets.url(url)));
    }
  }
}
