package io.snbkit.protocol.binary;

import com.google.protobuf.ByteString;
import com.google.protobuf.CodedInputStream;
import com.google.protobuf.InvalidProtocolBufferException;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The steps of reading a message that the generated code shares. */
final class Decoding {
  private Decoding() {}

  static void skip(CodedInputStream in, int tag) throws IOException {
    if (!in.skipField(tag)) {
      throw new InvalidProtocolBufferException("a group ends that has not begun");
    }
  }

  /** Reads one element of a list of messages. No message type holds itself, so depth is bounded. */
  static <T> T element(CodedInputStream in, MessageCodec<T> codec) throws IOException {
    int outerLimit = in.pushLimit(in.readRawVarint32());
    T element = codec.read(in);
    in.popLimit(outerLimit);
    return element;
  }

  static void packedInt64(CodedInputStream in, List<Long> list) throws IOException {
    int outerLimit = in.pushLimit(in.readRawVarint32());
    while (!in.isAtEnd()) {
      list.add(in.readInt64());
    }
    in.popLimit(outerLimit);
  }

  static void packedInt32(CodedInputStream in, List<Integer> list) throws IOException {
    int outerLimit = in.pushLimit(in.readRawVarint32());
    while (!in.isAtEnd()) {
      list.add(in.readInt32());
    }
    in.popLimit(outerLimit);
  }

  /**
   * Adds an occurrence of a single message to the earlier ones. Protobuf merges them, which is the
   * same as reading them end to end, provided that each is whole.
   */
  static ByteString merge(@Nullable ByteString earlier, CodedInputStream in) throws IOException {
    ByteString piece = in.readBytes();
    CodedInputStream fields = piece.newCodedInput();
    for (int tag = fields.readTag(); tag != 0; tag = fields.readTag()) {
      skip(fields, tag);
    }
    return earlier == null ? piece : earlier.concat(piece);
  }

  static <T> @Nullable T merged(@Nullable ByteString pieces, MessageCodec<T> codec)
      throws IOException {
    return pieces == null ? null : codec.read(CodedInputStream.newInstance(pieces.toByteArray()));
  }
}
