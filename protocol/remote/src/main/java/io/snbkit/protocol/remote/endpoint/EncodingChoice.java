package io.snbkit.protocol.remote.endpoint;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.text.EnumNames;
import java.util.Map;

/** How the HTTP connector encodes an operation. */
public enum EncodingChoice {
  /** Protobuf on a connection whose server has offered it, and otherwise JSON. */
  AUTO,
  JSON,
  PROTOBUF;

  public static final String SETTING = "encoding";

  /** Reads the setting. A blank one means {@link #AUTO}. */
  static EncodingChoice parse(String setting) {
    try {
      return EnumNames.parse(EncodingChoice.class, setting, Map.of("", AUTO));
    } catch (InvalidArgumentException e) {
      throw new InvalidArgumentException(SETTING + ": " + e.getMessage(), e);
    }
  }
}
