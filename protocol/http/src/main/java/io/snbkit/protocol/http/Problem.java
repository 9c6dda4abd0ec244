package io.snbkit.protocol.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnauthenticatedException;
import io.snbkit.sdk.secrets.Secrets;
import io.snbkit.sdk.text.Display;
import java.util.Optional;
import java.util.function.BiFunction;

/** An RFC 9457 problem. Its {@code code} is an {@link ErrorCode#id}. */
public record Problem(String title, int status, String detail, String code) {
  /** A stopping server leaves this detail on an idle connection, to answer the next request. */
  public static final String CLOSED_WHILE_IDLE =
      "the server has stopped, and read no further request on this connection";

  private static final int MAX_QUOTED_BYTES = 200;

  public static Problem of(SnbException failure) {
    return of(
        failure,
        switch (failure.code()) {
          case INVALID_ARGUMENT -> 400;
          case UNAUTHENTICATED -> 401;
          case NOT_FOUND -> 404;
          case ALREADY_EXISTS, CONFLICT -> 409;
          case INTERNAL -> 500;
          case NOT_IMPLEMENTED -> 501;
          case OUTCOME_UNKNOWN -> 502;
          case UNAVAILABLE -> 503;
        });
  }

  public static Problem of(SnbException failure, int status) {
    String code = failure.code().id();
    return new Problem(code.replace('-', ' '), status, failure.getMessage(), code);
  }

  /**
   * Returns the error that an unsuccessful reply stands for. A reply without a code may come from a
   * proxy, so its status counts only if it rules out a write. Other replies go to {@code unclear}.
   */
  public static SnbException read(
      String url, int status, byte[] body, BiFunction<ErrorCode, String, SnbException> unclear) {
    JsonNode problem = JsonCodec.treeOrMissing(body);
    Optional<ErrorCode> code = ErrorCode.fromId(problem.path("code").asText());
    String detail = Secrets.inAnswer(problem.path("detail").asText(""));
    if (code.isPresent()) {
      String message = detail.isEmpty() ? url + " answered " + code.get().id() : detail;
      return code.get() == ErrorCode.INTERNAL
          ? unclear.apply(ErrorCode.INTERNAL, message)
          : code.get().exception(message, null);
    }
    String quoted =
        Secrets.inAnswer(new String(body, 0, Math.min(body.length, MAX_QUOTED_BYTES), UTF_8));
    String message =
        "%s answered with status %s and %s"
            .formatted(url, status, Display.value(detail.isEmpty() ? quoted : detail));
    return switch (status) {
      case 400, 413, 415, 422 -> new InvalidArgumentException(message);
      case 401, 403 -> new UnauthenticatedException(message);
      case 404, 405, 501 -> new NotImplementedException(message);
      case 408, 429, 502, 503, 504 -> unclear.apply(ErrorCode.UNAVAILABLE, message);
      default -> unclear.apply(ErrorCode.INTERNAL, message);
    };
  }
}
