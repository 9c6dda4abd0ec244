package io.snbkit.sdk.providers;

import io.snbkit.sdk.BackendProvider;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UpdateProbe;
import io.snbkit.sdk.UpdateStaging;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.secrets.Secrets;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.transaction.Transactions;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Stands between snbkit and a plug-in's provider, backend and their optional abilities. Each call
 * runs in the context of the plug-in's jars, and whatever the plug-in throws arrives as an {@link
 * SnbException} without the {@code secrets} that it was given.
 */
record PluginCalls(Object target, VendorJars jars, Secrets secrets) implements InvocationHandler {
  /** The result has all of the provider's optional abilities. */
  static BackendProvider wrap(BackendProvider provider, VendorJars jars) {
    Class<?>[] abilities =
        supertypes(provider.getClass())
            .filter(type -> type.isInterface() && type.getName().startsWith(PluginClassLoader.OURS))
            .distinct()
            .toArray(Class<?>[]::new);
    return (BackendProvider) new PluginCalls(provider, jars, Secrets.BY_POSITION).proxy(abilities);
  }

  private static Stream<Class<?>> supertypes(Class<?> type) {
    return Stream.concat(
        Stream.of(type),
        Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
            .flatMap(PluginCalls::supertypes));
  }

  private Object proxy(Class<?>... interfaces) {
    return Proxy.newProxyInstance(jars, interfaces, this);
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // A proxy equals only itself.
  public @Nullable Object invoke(Object proxy, Method method, Object @Nullable [] given) {
    Object[] arguments = given == null ? new Object[0] : given;
    if (method.getName().equals("equals")) {
      return proxy == arguments[0];
    }
    PluginCalls calls = knowingSecretsOf(arguments);
    return jars.inContext(() -> calls.call(method, arguments));
  }

  /** A provider's methods that connect take a URL and settings, and either may hold a password. */
  private PluginCalls knowingSecretsOf(Object[] arguments) {
    if (arguments.length < 2 || !(arguments[1] instanceof Map<?, ?> settings)) {
      return this;
    }
    Map<String, String> known = new HashMap<>();
    settings.forEach((key, value) -> known.put(key.toString(), value.toString()));
    known.put("snbkit.url", arguments[0].toString());
    return new PluginCalls(target, jars, Secrets.of(known));
  }

  private @Nullable Object call(Method method, Object[] arguments) {
    Object result;
    try {
      result = method.invoke(target, arguments);
    } catch (ReflectiveOperationException e) {
      Throwable thrown = Objects.requireNonNullElse(e.getCause(), e);
      if (thrown instanceof SnbException) {
        throw (SnbException) secrets.hide(thrown);
      }
      if (thrown instanceof OutOfMemoryError fatal) {
        throw fatal;
      }
      throw failure(sent(method, arguments), thrown);
    }
    if (result == null && method.getReturnType() != void.class) {
      throw failure(sent(method, arguments), new NullPointerException("it returned null"));
    }
    return result == null ? null : guarded(method, result);
  }

  /** Wraps a result through which the plug-in's code will be called again. */
  private Object guarded(Method method, Object result) {
    Function<Object, PluginCalls> around = own -> new PluginCalls(own, jars, secrets);
    return switch (method.getName()) {
      case "open", "begin", "stage" -> around.apply(result).proxy(method.getReturnType());
      case "transactions" ->
          ((Optional<?>) result).map(around).map(own -> own.proxy(Transactions.class));
      case "updateProbe" ->
          ((Optional<?>) result).map(around).map(own -> own.proxy(UpdateProbe.class));
      case "updateStaging" ->
          ((Optional<?>) result).map(around).map(own -> own.proxy(UpdateStaging.class));
      default -> result;
    };
  }

  private static Failures.Sent sent(Method method, Object[] arguments) {
    return switch (method.getName()) {
      case "execute", "stage" ->
          arguments[0] instanceof Operation<?> operation
              ? Failures.Sent.of(operation.type())
              : new Failures.Sent("a program", true);
      // Only the second step of a staged update is called "run".
      case "commit", "run" -> Failures.Sent.COMMIT;
      default -> new Failures.Sent(method.getName(), false);
    };
  }

  private SnbException failure(Failures.Sent sent, Throwable thrown) {
    boolean lacksAClass =
        thrown instanceof NoClassDefFoundError
            && thrown.getCause() instanceof ClassNotFoundException;
    String problem = secrets.hide(thrown.toString());
    String remedy = lacksAClass ? "; add the jar with that class to --classpath" : "";
    return Failures.inDoubt(
        sent,
        lacksAClass && target instanceof BackendProvider
            ? ErrorCode.INVALID_ARGUMENT
            : ErrorCode.INTERNAL,
        "%s failed in %s: %s%s"
            .formatted(target.getClass().getName(), sent.name(), problem, remedy),
        secrets.hide(thrown));
  }
}
