package io.snbkit.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.protobuf.ByteString;
import com.google.protobuf.Descriptors.EnumValueDescriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.DiscardUnknownFieldsParser;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.Message;
import io.grpc.MethodDescriptor;
import io.snbkit.protocol.binary.BinaryMethod;
import io.snbkit.protocol.grpc.v1.AddForumRequest;
import io.snbkit.protocol.grpc.v1.AdministrationGrpc;
import io.snbkit.protocol.grpc.v1.CallStreamGrpc;
import io.snbkit.protocol.grpc.v1.InteractiveGrpc;
import io.snbkit.protocol.grpc.v1.MessageContentResponse;
import io.snbkit.protocol.grpc.v1.ProbesGrpc;
import io.snbkit.protocol.grpc.v1.TransactionsGrpc;
import io.snbkit.protocol.remote.InfoMessage;
import io.snbkit.protocol.remote.StreamAnswer;
import io.snbkit.protocol.remote.StreamCall;
import io.snbkit.protocol.remote.StreamFailure;
import io.snbkit.protocol.remote.TransactionCall;
import io.snbkit.protocol.remote.Wire;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.operation.MessageContent;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.spi.OperationSchema;
import io.snbkit.sdk.spi.RecordSchema;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;

/** Holds the generated codec to the classes that protoc makes of the same files. */
@PropertyDefaults(edgeCases = EdgeCasesMode.NONE, shrinking = ShrinkingMode.OFF)
class ProtobufAgreementTest {
  private static final int VARIANTS = 12;

  private static final List<MethodDescriptor<?, ?>> METHODS =
      Stream.of(
              InteractiveGrpc.getServiceDescriptor(),
              ProbesGrpc.getServiceDescriptor(),
              TransactionsGrpc.getServiceDescriptor(),
              AdministrationGrpc.getServiceDescriptor(),
              CallStreamGrpc.getServiceDescriptor())
          .flatMap(service -> service.getMethods().stream())
          .toList();

  /** A value, with our way and protobuf's way to handle its message. */
  record Sample(
      Object value, Message prototype, Function<Object, byte[]> write, Function<byte[], ?> read) {}

  private final List<Arbitrary<Sample>> samples = new ArrayList<>();

  @SuppressWarnings("unchecked") // Each caller gives values of the method's own types.
  private void add(BinaryMethod<?, ?> typed, Arbitrary<?> requests, Arbitrary<?> replies) {
    BinaryMethod<Object, Object> ours = (BinaryMethod<Object, Object>) typed;
    MethodDescriptor<?, ?> theirs =
        METHODS.stream()
            .filter(one -> one.getFullMethodName().equals(ours.name()))
            .findAny()
            .orElseThrow();
    Message request = prototype(theirs.getRequestMarshaller());
    Message reply = prototype(theirs.getResponseMarshaller());
    samples.add(
        requests.map(value -> new Sample(value, request, ours::writeRequest, ours::readRequest)));
    samples.add(replies.map(value -> new Sample(value, reply, ours::writeReply, ours::readReply)));
  }

  private static Message prototype(MethodDescriptor.Marshaller<?> marshaller) {
    return (Message) ((MethodDescriptor.PrototypeMarshaller<?>) marshaller).getMessagePrototype();
  }

  @Provide
  Arbitrary<Sample> samples() {
    samples.clear();
    for (OperationType type : OperationType.values()) {
      OperationSchema schema = OperationSchema.of(type);
      Arbitrary<Object> request = AnyRecord.of(schema.parameters());
      Arbitrary<Object> row = AnyRecord.of(schema.row());
      add(BinaryMethod.of(type), request, schema.returnsList() ? row.list().ofMaxSize(2) : row);
      if (type.kind() == OperationType.Kind.UPDATE) {
        add(BinaryMethod.probing(type), request, AnyRecord.of(Presence.class));
      }
    }
    for (TransactionCall<?, ?> call : TransactionCall.ALL) {
      add(BinaryMethod.carrying(call), AnyRecord.of(call.request()), AnyRecord.of(call.reply()));
    }
    Arbitrary<Object> empty = AnyRecord.of(TransactionCall.Empty.class);
    add(BinaryMethod.INFO, empty, AnyRecord.of(InfoMessage.class));
    add(BinaryMethod.RESET, empty, empty);
    Arbitrary<byte[]> bytes = Arbitraries.bytes().array(byte[].class).ofMaxSize(2);
    add(
        BinaryMethod.RUN,
        bytes.map(request -> new StreamCall("a/b", request)),
        Arbitraries.oneOf(
            bytes.map(response -> new StreamAnswer(response, null)),
            AnyRecord.of(StreamFailure.class)
                .map(failure -> new StreamAnswer(null, (StreamFailure) failure))));
    assertThat(samples).hasSize(2 * METHODS.size());
    return Arbitraries.oneOf(List.copyOf(samples));
  }

  @Property(seed = "1", tries = 1200)
  void bothWriteAndReadAlike(@ForAll("samples") Sample sample, @ForAll long seed)
      throws IOException {
    byte[] bytes = sample.write().apply(sample.value());
    Message message = sample.prototype().getParserForType().parseFrom(bytes);

    assertThat(message.toByteArray()).isEqualTo(bytes);
    assertThat(plain(message)).isEqualTo(whole(sample.value()));
    assertThat(whole(sample.read().apply(bytes))).isEqualTo(plain(message));

    Random random = new Random(seed);
    for (int variant = 0; variant < VARIANTS; variant++) {
      readsAlike(sample, new OddEncoder(random).encode(message));
    }
  }

  /** Odd bytes must mean to us what the usual bytes mean that protobuf makes of them. */
  private static void readsAlike(Sample sample, byte[] odd) {
    String shown =
        sample.prototype().getClass().getSimpleName() + " " + HexFormat.of().formatHex(odd);
    Message parsed;
    try {
      parsed =
          DiscardUnknownFieldsParser.wrap(sample.prototype().getParserForType()).parseFrom(odd);
    } catch (InvalidProtocolBufferException malformed) {
      assertThat(outcome(sample, odd)).as(shown).isInstanceOf(String.class);
      return;
    }
    Object outcome = outcome(sample, odd);
    // Protobuf's fast path lets some unterminated varints pass, which its other paths refuse.
    if (!outcome.toString().endsWith("malformed varint.")) {
      assertThat(outcome).as(shown).isEqualTo(outcome(sample, parsed.toByteArray()));
    }
  }

  /** Returns the fields that were read, or the text of the refusal. */
  private static Object outcome(Sample sample, byte[] bytes) {
    try {
      return whole(sample.read().apply(bytes));
    } catch (InvalidArgumentException refusal) {
      return Failures.reason(refusal);
    }
  }

  private static Object whole(Object value) {
    return plain(value instanceof List<?> ? Map.of("rows", plain(value)) : value);
  }

  /** Brings a record and a message to the same form, by the names of their fields. */
  private static Object plain(Object value) {
    Map<String, Object> fields = new TreeMap<>();
    if (value instanceof Message message) {
      for (FieldDescriptor field : message.getDescriptorForType().getFields()) {
        boolean absent = field.hasPresence() && !message.hasField(field);
        fields.put(field.getJsonName(), absent ? null : plain(message.getField(field)));
      }
      return fields;
    } else if (value instanceof Record) {
      RecordSchema.of(value.getClass())
          .fields()
          .forEach(field -> fields.put(field.name(), plain(field.get(value))));
      return fields;
    } else if (value instanceof List<?> list) {
      return list.stream().map(ProtobufAgreementTest::plain).toList();
    } else if (value instanceof EnumValueDescriptor constant) {
      return constant.getName().substring(constant.getType().getName().length() + 1);
    } else if (value instanceof Enum<?> constant) {
      return constant.name();
    } else if (value instanceof Instant date) {
      return date.toEpochMilli();
    }
    return value instanceof byte[] bytes ? ByteString.copyFrom(bytes) : value;
  }

  @Example
  void halfASurrogatePairIsWrittenAsProtobufWritesIt() {
    String text = "a\ud800b\udc00";

    assertThat(
            BinaryMethod.of(OperationType.IS4)
                .writeReply(new MessageContent.Row(text, Instant.EPOCH)))
        .isEqualTo(
            MessageContentResponse.newBuilder().setMessageContent(text).build().toByteArray());
  }

  @Example
  void aRequestWithTooManyValuesIsRefusedByItsField() {
    byte[] request =
        AddForumRequest.newBuilder()
            .addAllTagIds(Collections.nCopies(Wire.MAX_REQUEST_VALUES, 1L))
            .build()
            .toByteArray();

    assertThatThrownBy(() -> BinaryMethod.of(OperationType.IU4).readRequest(request))
        .hasMessage(Wire.tooManyValues("tagIds").getMessage());
  }

  @Example
  void theLastOutcomeOfAStreamsAnswerWins() {
    HexFormat hex = HexFormat.of();

    assertThat(BinaryMethod.RUN.readReply(hex.parseHex("0a0012020805")))
        .isEqualTo(new StreamAnswer(null, new StreamFailure(5, "", "")));
    assertThat(BinaryMethod.RUN.readReply(hex.parseHex("120208050a00")))
        .matches(answer -> answer.failure() == null && answer.response().length == 0);
  }
}
