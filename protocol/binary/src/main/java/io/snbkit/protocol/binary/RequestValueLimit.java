package io.snbkit.protocol.binary;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.WireFormat;
import io.snbkit.protocol.remote.Wire;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Counts a request's values without building them, since a built value takes far more memory than
 * its bytes.
 */
final class RequestValueLimit {
  /** A field of a message. {@code parts} are the fields of its own type, if that is a message. */
  record Field(int number, String name, boolean packable, @Nullable List<Field> parts) {}

  private static final Field UNKNOWN = new Field(0, "an unknown field", false, null);

  private final CodedInputStream in;
  private String outerField = "";
  private int values;

  private RequestValueLimit(CodedInputStream in) {
    this.in = in;
  }

  /** Enforces {@link Wire#MAX_REQUEST_VALUES}. */
  static void enforce(List<Field> fields, CodedInputStream request) throws IOException {
    new RequestValueLimit(request).countFields(fields, true);
  }

  private void countFields(List<Field> fields, boolean outermost) throws IOException {
    for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
      Field field = find(fields, WireFormat.getTagFieldNumber(tag));
      if (outermost) {
        outerField = field.name();
      }
      count();
      int wireType = WireFormat.getTagWireType(tag);
      if (wireType == WireFormat.WIRETYPE_START_GROUP) {
        throw new InvalidProtocolBufferException("proto3 has no groups");
      }
      if (wireType == WireFormat.WIRETYPE_LENGTH_DELIMITED
          && (field.packable() || field.parts() != null)) {
        countParts(field);
      } else {
        Decoding.skip(in, tag);
      }
    }
  }

  private static Field find(List<Field> fields, int number) {
    for (Field field : fields) {
      if (field.number() == number) {
        return field;
      }
    }
    return UNKNOWN;
  }

  private void countParts(Field field) throws IOException {
    int outerLimit = in.pushLimit(in.readRawVarint32());
    if (field.parts() != null) {
      countFields(field.parts(), false);
    } else {
      // The generator allows no list of numbers but one of varints.
      while (!in.isAtEnd()) {
        in.readRawVarint64();
        count();
      }
    }
    in.popLimit(outerLimit);
  }

  private void count() {
    if (++values > Wire.MAX_REQUEST_VALUES) {
      throw Wire.tooManyValues(outerField);
    }
  }
}
