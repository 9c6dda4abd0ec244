package io.snbkit.protocol.grpc;

import io.grpc.Drainable;
import io.grpc.KnownLength;
import io.grpc.Metadata;
import io.grpc.MethodDescriptor;
import io.grpc.MethodDescriptor.MethodType;
import io.snbkit.protocol.binary.BinaryMethod;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;

/**
 * Describes the methods to the gRPC library. Their messages are the bytes that a {@link
 * BinaryMethod} reads and writes, so that no class of protoc's has to be loaded for a call.
 */
public final class GrpcMethods {
  /** This request header carries the bearer token, for the methods of every service. */
  public static final Metadata.Key<String> AUTHORIZATION =
      Metadata.Key.of("authorization", Metadata.ASCII_STRING_MARSHALLER);

  private static final MethodDescriptor.Marshaller<byte[]> BYTES = new Bytes();

  private GrpcMethods() {}

  public static MethodDescriptor<byte[], byte[]> unary(String fullName) {
    return describe(MethodType.UNARY, fullName);
  }

  /** Returns the one method of {@code stream.proto}. */
  public static MethodDescriptor<byte[], byte[]> stream() {
    return describe(MethodType.BIDI_STREAMING, BinaryMethod.RUN.name());
  }

  private static MethodDescriptor<byte[], byte[]> describe(MethodType type, String fullName) {
    return MethodDescriptor.newBuilder(BYTES, BYTES)
        .setType(type)
        .setFullMethodName(fullName)
        .build();
  }

  private static final class Bytes implements MethodDescriptor.Marshaller<byte[]> {
    @Override
    public InputStream stream(byte[] message) {
      return new Outgoing(message);
    }

    @Override
    public byte[] parse(InputStream message) {
      try {
        if (!(message instanceof KnownLength)) {
          return message.readAllBytes();
        }
        byte[] bytes = new byte[message.available()];
        message.readNBytes(bytes, 0, bytes.length);
        return bytes;
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  /** With these two interfaces, the library copies a message straight into its frame. */
  private static final class Outgoing extends ByteArrayInputStream
      implements KnownLength, Drainable {
    Outgoing(byte[] message) {
      super(message);
    }

    @Override
    public int drainTo(OutputStream target) throws IOException {
      return (int) transferTo(target);
    }
  }
}
