package io.snbkit.cli.options;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Semantics;
import java.util.Map;
import picocli.CommandLine.Mixin;

/** The options of every command that opens a backend by its URL. */
public final class BackendOptions extends SemanticsOption {
  @Mixin public AccessOptions access = new AccessOptions();

  public Backend open(String url) {
    return access.provider(url).open(url, settings());
  }

  public Map<String, String> settings() {
    Map<String, String> settings = access.settings();
    settings.put(Semantics.SETTING, semantics.name());
    return settings;
  }
}
