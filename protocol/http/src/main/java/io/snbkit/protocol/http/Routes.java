package io.snbkit.protocol.http;

import static java.util.Objects.requireNonNull;

import io.snbkit.protocol.remote.TransactionCall;
import io.snbkit.sdk.operation.OperationType;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;

/** The paths and media types of the protocol. */
public final class Routes {
  public static final String INFO = "/v1/info";
  public static final String HEALTH = "/healthz";
  public static final String METRICS = "/metrics";
  public static final String RESET = "/v1/reset";
  public static final String OPENAPI = "/openapi.yaml";
  public static final String JSON = "application/json";
  public static final String PROBLEM_JSON = "application/problem+json";

  private static final List<String> OPERATIONS =
      Arrays.stream(OperationType.values()).map(type -> "/v1/operations/" + type.name()).toList();

  private Routes() {}

  @SuppressWarnings("EnumOrdinal") // The list is made from the same enum.
  public static String of(OperationType type) {
    return OPERATIONS.get(type.ordinal());
  }

  public static String probe(OperationType update) {
    return "/v1/probes/" + update.name();
  }

  public static String of(TransactionCall<?, ?> call) {
    return "/v1/transactions/" + call.route();
  }

  public static byte[] openApi() {
    try (InputStream in =
        requireNonNull(Routes.class.getResourceAsStream("/io/snbkit/protocol/http/openapi.yaml"))) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
