package io.snbkit.protocol.binary;

import com.google.protobuf.CodedInputStream;
import java.io.IOException;
import java.util.List;

/**
 * The generated code for one type of message. This is an interface so that the JVM's verifier need
 * not load every implementation to check the class that chooses among them.
 */
interface MessageCodec<T> {
  byte[] write(T value) throws IOException;

  /** Reads to the end of the input, or to its current limit. */
  T read(CodedInputStream in) throws IOException;

  List<RequestValueLimit.Field> fields();
}
