package io.snbkit.journal.format;

import io.snbkit.protocol.http.JsonCodec;
import io.snbkit.sdk.operation.Update;

/** Spells the lines that each update has in a journal. */
final class UpdateLines {
  private UpdateLines() {}

  static String sent(long number, long millis, Update update) {
    return "{\"sent\":"
        + number
        + ",\"at\":"
        + millis
        + ",\"type\":\""
        + update.type()
        + "\",\"update\":"
        + JsonCodec.ascii(update)
        + "}";
  }

  static String acknowledged(long number) {
    return "{\"acknowledged\":" + number + "}";
  }
}
