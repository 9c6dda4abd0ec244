package io.snbkit.testkit;

import java.lang.reflect.Proxy;
import java.util.List;

/** Stands in for a library's interface, of which a test needs only a few methods. */
public final class Stubs {
  /** What a stub does when it is called. */
  @FunctionalInterface
  public interface Answer {
    Object to(String method, List<Object> arguments) throws Exception;
  }

  private Stubs() {}

  public static <T> T of(Class<T> type, Answer answer) {
    return type.cast(
        Proxy.newProxyInstance(
            type.getClassLoader(),
            new Class<?>[] {type},
            (proxy, method, arguments) ->
                answer.to(method.getName(), arguments == null ? List.of() : List.of(arguments))));
  }
}
