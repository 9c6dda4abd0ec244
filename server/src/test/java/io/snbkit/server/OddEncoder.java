package io.snbkit.server;

import com.google.protobuf.ByteString;
import com.google.protobuf.CodedOutputStream;
import com.google.protobuf.Descriptors.EnumValueDescriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Message;
import com.google.protobuf.UnknownFieldSet;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * Encodes a message as another library might: in any order, packed or not, and with fields that are
 * missing, repeated, unknown or of the wrong type. A third of its results are then damaged.
 */
final class OddEncoder {
  private final Random random;

  OddEncoder(Random random) {
    this.random = random;
  }

  byte[] encode(Message message) throws IOException {
    byte[] bytes = fields(message).toByteArray();
    if (bytes.length == 0 || random.nextInt(3) != 0) {
      return bytes;
    }
    int at = random.nextInt(bytes.length);
    bytes[at] = (byte) random.nextInt();
    return random.nextBoolean() ? bytes : Arrays.copyOf(bytes, at);
  }

  private ByteString fields(Message message) throws IOException {
    List<ByteString> pieces = new ArrayList<>();
    for (Map.Entry<FieldDescriptor, Object> entry : message.getAllFields().entrySet()) {
      FieldDescriptor field = entry.getKey();
      int copies = random.nextInt(6) == 0 ? random.nextInt(3) : 1;
      for (int copy = 0; copy < copies; copy++) {
        if (!(entry.getValue() instanceof List<?> list)) {
          pieces.add(one(field.getNumber(), entry.getValue()));
        } else if (field.isPackable() && random.nextBoolean()) {
          pieces.add(message.newBuilderForType().setField(field, list).build().toByteString());
        } else {
          for (Object element : list) {
            pieces.add(one(field.getNumber(), element));
          }
        }
      }
    }
    while (random.nextInt(3) == 0) {
      pieces.add(stray(1 + random.nextInt(random.nextBoolean() ? 4 : 20)));
    }
    Collections.shuffle(pieces, random);
    return ByteString.copyFrom(pieces);
  }

  /** The number may be unknown, or belong to a field of this or another type. */
  private ByteString stray(int number) throws IOException {
    UnknownFieldSet.Field.Builder value = UnknownFieldSet.Field.newBuilder();
    switch (random.nextInt(5)) {
      case 0 -> value.addVarint(random.nextLong() >> random.nextInt(Long.SIZE));
      case 1 -> value.addFixed32(random.nextInt());
      case 2 -> value.addFixed64(random.nextLong());
      case 3 -> value.addLengthDelimited(random.nextBoolean() ? stray(2) : ByteString.EMPTY);
      default -> value.addGroup(UnknownFieldSet.parseFrom(stray(1)));
    }
    return UnknownFieldSet.newBuilder().addField(number, value.build()).build().toByteString();
  }

  private ByteString one(int number, Object value) throws IOException {
    ByteString.Output bytes = ByteString.newOutput();
    CodedOutputStream out = CodedOutputStream.newInstance(bytes, 64);
    if (value instanceof Message part) {
      out.writeBytes(number, fields(part));
    } else if (value instanceof String text) {
      out.writeString(number, text);
    } else if (value instanceof ByteString content) {
      out.writeBytes(number, content);
    } else if (value instanceof Double weight) {
      out.writeDouble(number, weight);
    } else if (value instanceof Boolean flag) {
      out.writeBool(number, flag);
    } else if (value instanceof EnumValueDescriptor constant) {
      out.writeEnum(number, constant.getNumber());
    } else {
      out.writeInt64(number, ((Number) value).longValue());
    }
    out.flush();
    return bytes.toByteString();
  }
}
