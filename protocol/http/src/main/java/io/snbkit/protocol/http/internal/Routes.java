package io.snbkit.protocol.http.internal;

import static java.util.Objects.requireNonNull;

import io.snbkit.sdk.internal.TransactionCall;
import io.snbkit.sdk.operation.OperationType;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The paths and media types of the protocol. */
public final class Routes {
  public static final String INFO = "/v1/info";
  public static final String HEALTH = "/healthz";
  public static final String METRICS = "/metrics";
  public static final String RESET = "/v1/reset";
  public static final String OPENAPI = "/openapi.yaml";
  public static final String JSON = "application/json";
  public static final String PROBLEM_JSON = "application/problem+json";

  private Routes() {}

  public static String of(OperationType type) {
    return "/v1/operations/" + type.name();
  }

  public static String probe(OperationType update) {
    return "/v1/probes/" + update.name();
  }

  public static String of(TransactionCall<?, ?> call) {
    return "/v1/transactions/" + call.route();
  }

  /** The bytes of {@code openapi.yaml}. */
  public static byte[] openApi() {
    try (InputStream in =
        requireNonNull(Routes.class.getResourceAsStream("/io/snbkit/protocol/http/openapi.yaml"))) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
