package io.snbkit.sdk.internal;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The settings that log in to a database, for those who keep the password out of the URL. */
public final class Credentials {
  public static final String USER = "user";
  public static final String PASSWORD = "password";
  public static final String REMEDY =
      "give the user and the password in the URL, or in SNBKIT_USER and SNBKIT_PASSWORD";

  private Credentials() {}

  /** The settings that the environment's variables give. */
  public static Map<String, String> from(Map<String, String> environment) {
    Map<String, String> settings = new HashMap<>();
    for (String key : List.of(USER, PASSWORD)) {
      String value = environment.get("SNBKIT_" + key.toUpperCase(Locale.ROOT));
      if (value != null) {
        settings.put(key, value);
      }
    }
    return settings;
  }
}
