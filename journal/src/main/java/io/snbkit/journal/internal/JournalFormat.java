package io.snbkit.journal.internal;

import io.snbkit.protocol.http.internal.JsonCodec;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.operation.Update;
import java.time.Instant;
import java.util.Optional;

/** The lines of a journal: JSON in pure ASCII, so that no cut can fall inside a character. */
public final class JournalFormat {
  static final String NAME = "snbkit-journal";
  static final int VERSION = 1;

  /** What every header starts with. */
  public static final String HEADER_START =
      "{\"format\":\"" + NAME + "\",\"formatVersion\":" + VERSION;

  private JournalFormat() {}

  /** It names the backend that acknowledges the updates, if that could be asked. */
  public static String header(Optional<BackendInfo> backend) {
    return HEADER_START
        + backend.map(info -> ",\"backend\":" + JsonCodec.ascii(info)).orElse("")
        + "}";
  }

  public static String sent(long number, Update update, long epochMillis) {
    return "{\"sent\":"
        + number
        + ",\"at\":"
        + epochMillis
        + ",\"type\":\""
        + update.type()
        + "\",\"update\":"
        + JsonCodec.ascii(update)
        + "}";
  }

  public static String acknowledged(long number) {
    return "{\"acknowledged\":" + number + "}";
  }

  public static String failed(long number, ErrorCode code) {
    return "{\"failed\":" + number + ",\"code\":\"" + code.id() + "\"}";
  }

  public static String outage(Instant time) {
    return "{\"outage\":" + time.toEpochMilli() + "}";
  }
}
