package io.snbkit.protocol.binary;

import static java.util.Objects.requireNonNull;

import com.google.protobuf.CodedInputStream;
import io.snbkit.protocol.remote.InfoMessage;
import io.snbkit.protocol.remote.StreamAnswer;
import io.snbkit.protocol.remote.StreamCall;
import io.snbkit.protocol.remote.TransactionCall;
import io.snbkit.protocol.remote.TransactionCall.Empty;
import io.snbkit.protocol.remote.Wire;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.spi.Failures;
import java.io.IOException;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A method of the {@code .proto} files, which converts its request and its reply between records
 * and bytes. Reading fails only with an {@link InvalidArgumentException}, and keeps no reference to
 * the bytes. A method's code is loaded at its first use.
 */
public final class BinaryMethod<Q, R> {
  public static final BinaryMethod<Empty, InfoMessage> INFO =
      new BinaryMethod<>("Interactive/Info");
  public static final BinaryMethod<Empty, Empty> RESET = new BinaryMethod<>("Administration/Reset");
  public static final BinaryMethod<StreamCall, StreamAnswer> RUN =
      new BinaryMethod<>("CallStream/Run");

  private static final Map<OperationType, BinaryMethod<Operation<?>, Object>> OPERATIONS =
      new EnumMap<>(OperationType.class);
  private static final Map<OperationType, BinaryMethod<Operation<?>, Presence>> PROBES =
      new EnumMap<>(OperationType.class);
  private static final IdentityHashMap<TransactionCall<?, ?>, BinaryMethod<?, ?>> CALLS =
      new IdentityHashMap<>();

  static {
    for (OperationType type : OperationType.values()) {
      String name = type.operationClass().getSimpleName();
      OPERATIONS.put(type, new BinaryMethod<>("Interactive/" + name));
      if (type.kind() == OperationType.Kind.UPDATE) {
        PROBES.put(type, new BinaryMethod<>("Probes/Probe" + name));
      }
    }
    for (TransactionCall<?, ?> call : TransactionCall.ALL) {
      CALLS.put(call, new BinaryMethod<>("Transactions/" + call.name()));
    }
  }

  private record Codecs<Q, R>(MessageCodec<Q> request, MessageCodec<R> reply) {}

  private final String name;
  // Threads may race to set this, since each finds the same immutable codecs.
  private @Nullable Codecs<Q, R> codecs;

  private BinaryMethod(String serviceAndMethod) {
    name = "snbkit.v1." + serviceAndMethod;
  }

  /** Returns the method of an operation. Its reply is the operation's result. */
  public static BinaryMethod<Operation<?>, Object> of(OperationType type) {
    return requireNonNull(OPERATIONS.get(type));
  }

  /** Returns the method that probes an update. It takes the same request as the update. */
  public static BinaryMethod<Operation<?>, Presence> probing(OperationType update) {
    return requireNonNull(PROBES.get(update));
  }

  @SuppressWarnings("unchecked") // Each method is stored under its own call.
  public static <Q, R> BinaryMethod<Q, R> carrying(TransactionCall<Q, R> call) {
    return (BinaryMethod<Q, R>) requireNonNull(CALLS.get(call));
  }

  /** Returns the full name, such as {@code snbkit.v1.Interactive/PersonProfile}. */
  public String name() {
    return name;
  }

  public byte[] writeRequest(Q request) {
    return write(codecs().request(), request);
  }

  public byte[] writeReply(R reply) {
    return write(codecs().reply(), reply);
  }

  private static <T> byte[] write(MessageCodec<T> codec, T value) {
    try {
      return codec.write(value);
    } catch (IOException e) {
      throw new AssertionError("a message's array has exactly its size", e);
    }
  }

  /** Reads a request, which may have at most {@link Wire#MAX_REQUEST_VALUES} values. */
  public Q readRequest(byte[] bytes) {
    MessageCodec<Q> codec = codecs().request();
    try {
      // A value takes at least a byte.
      if (bytes.length > Wire.MAX_REQUEST_VALUES) {
        RequestValueLimit.enforce(codec.fields(), CodedInputStream.newInstance(bytes));
      }
      return codec.read(CodedInputStream.newInstance(bytes));
    } catch (IOException e) {
      throw new InvalidArgumentException(
          "the bytes are not a request of %s; encode it as its .proto file says".formatted(name),
          e);
    }
  }

  /** Reads a reply. Pass its failure to {@link Failures#unreadable}. */
  public R readReply(byte[] bytes) {
    try {
      return codecs().reply().read(CodedInputStream.newInstance(bytes));
    } catch (IOException e) {
      throw new InvalidArgumentException(Failures.reason(e), e);
    }
  }

  @SuppressWarnings("unchecked") // The generator pairs each name with the same records.
  private Codecs<Q, R> codecs() {
    Codecs<Q, R> found = codecs;
    if (found == null) {
      found =
          new Codecs<>(
              (MessageCodec<Q>) Messages.requestOf(name), (MessageCodec<R>) Messages.replyOf(name));
      codecs = found;
    }
    return found;
  }
}
