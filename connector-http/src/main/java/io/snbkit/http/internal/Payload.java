package io.snbkit.http.internal;

import io.snbkit.protocol.binary.BinaryMethod;
import io.snbkit.protocol.http.BodyEncoding;
import io.snbkit.protocol.http.JsonCodec;
import io.snbkit.protocol.remote.Wire;
import io.snbkit.protocol.remote.endpoint.EncodingChoice;
import io.snbkit.sdk.operation.Operation;
import org.jspecify.annotations.Nullable;

/**
 * The body of one request. Its encoding may stay open until the transport has a connection, since
 * an offer of protobuf holds only there: the next connection may reach another server.
 */
final class Payload {
  // As JSON, no request of this size can pass the limit, so the limit never depends on a
  // connection.
  private static final int MAX_NEGOTIATED_BYTES = Wire.MAX_REQUEST_BYTES / 16;

  private BodyEncoding encoding;
  private byte[] bytes;
  // This is set while the bytes are protobuf and may still give way to JSON.
  private @Nullable Operation<?> negotiated;

  private Payload(BodyEncoding encoding, byte[] bytes, @Nullable Operation<?> negotiated) {
    if (bytes.length > Wire.MAX_REQUEST_BYTES) {
      throw Wire.requestTooLarge();
    }
    this.encoding = encoding;
    this.bytes = bytes;
    this.negotiated = negotiated;
  }

  static Payload json(byte[] json) {
    return new Payload(BodyEncoding.JSON, json, null);
  }

  static Payload of(Operation<?> operation, EncodingChoice choice) {
    if (choice != EncodingChoice.JSON) {
      byte[] binary = BinaryMethod.of(operation.type()).writeRequest(operation);
      if (choice == EncodingChoice.PROTOBUF) {
        return new Payload(BodyEncoding.PROTOBUF, binary, null);
      }
      if (binary.length <= MAX_NEGOTIATED_BYTES) {
        return new Payload(BodyEncoding.PROTOBUF, binary, operation);
      }
    }
    return json(JsonCodec.write(operation));
  }

  /** Settles the encoding, by whether the connection's last answer has offered protobuf. */
  BodyEncoding choose(boolean offered) {
    if (!offered) {
      fallBackToJson();
    }
    return encoding;
  }

  /** Turns negotiated protobuf into JSON, and returns false for any other body. */
  boolean fallBackToJson() {
    if (negotiated == null) {
      return false;
    }
    bytes = JsonCodec.write(negotiated);
    encoding = BodyEncoding.JSON;
    negotiated = null;
    return true;
  }

  /** Returns the bytes in the encoding that {@link #choose} has returned. */
  byte[] bytes() {
    return bytes;
  }
}
