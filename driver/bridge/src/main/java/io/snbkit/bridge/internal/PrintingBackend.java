package io.snbkit.bridge.internal;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.spi.ForwardingBackend;
import io.snbkit.sdk.text.Display;
import java.util.Map;
import java.util.function.Consumer;

/** Honours the debugging keys of LDBC's own implementations. */
public final class PrintingBackend extends ForwardingBackend {
  private final Backend backend;
  private final Consumer<String> log;
  private final boolean names;
  private final boolean parameters;
  private final boolean results;

  private PrintingBackend(Backend backend, Map<String, String> properties, Consumer<String> log) {
    this.backend = backend;
    this.log = log;
    names = isOn(properties, "printQueryNames");
    parameters = isOn(properties, "printQueryStrings");
    results = isOn(properties, "printQueryResults");
  }

  /** Returns {@code backend} itself if nothing is to be printed. */
  public static Backend around(
      Backend backend, Map<String, String> properties, Consumer<String> log) {
    PrintingBackend printing = new PrintingBackend(backend, properties, log);
    return printing.names || printing.parameters || printing.results ? printing : backend;
  }

  private static boolean isOn(Map<String, String> properties, String key) {
    return Boolean.parseBoolean(properties.getOrDefault(key, "").strip());
  }

  @Override
  public <R> R execute(Operation<R> operation) {
    if (names || parameters) {
      log.accept(parameters ? Display.operation(operation) : operation.type().name());
    }
    R result = backend.execute(operation);
    if (results) {
      log.accept(operation.type() + " -> " + Display.value(result));
    }
    return result;
  }

  @Override
  protected Backend target() {
    return backend;
  }
}
