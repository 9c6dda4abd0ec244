package io.snbkit.protocol.grpc;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.WireFormat;
import io.snbkit.protocol.remote.Wire;
import java.io.IOException;

/**
 * Counts a request's values without building them, since a built value takes far more memory than
 * its bytes. Protobuf's parser has no such limit, and keeps even unknown fields.
 */
public final class RequestValueLimit {
  private final CodedInputStream in;
  private String outerField = "";
  private int values;

  private RequestValueLimit(CodedInputStream in) {
    this.in = in;
  }

  /** Enforces {@link Wire#MAX_REQUEST_VALUES}. The message type must not be recursive. */
  public static void enforce(Descriptor type, CodedInputStream request) throws IOException {
    new RequestValueLimit(request).countFields(type, true);
  }

  private void countFields(Descriptor type, boolean outermost) throws IOException {
    for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
      FieldDescriptor field = type.findFieldByNumber(WireFormat.getTagFieldNumber(tag));
      if (outermost) {
        outerField = field == null ? "an unknown field" : field.getJsonName();
      }
      count();
      int wireType = WireFormat.getTagWireType(tag);
      if (wireType == WireFormat.WIRETYPE_START_GROUP) {
        throw new InvalidProtocolBufferException("proto3 has no groups");
      }
      if (wireType == WireFormat.WIRETYPE_LENGTH_DELIMITED && field != null && hasParts(field)) {
        countParts(field);
      } else {
        in.skipField(tag);
      }
    }
  }

  private static boolean hasParts(FieldDescriptor field) {
    return field.isPackable() || field.getType() == FieldDescriptor.Type.MESSAGE;
  }

  private void countParts(FieldDescriptor field) throws IOException {
    int outerLimit = in.pushLimit(in.readRawVarint32());
    if (field.isPackable()) {
      // Every list of numbers in a request is one of varints.
      while (!in.isAtEnd()) {
        in.readRawVarint64();
        count();
      }
    } else {
      countFields(field.getMessageType(), false);
    }
    in.popLimit(outerLimit);
  }

  private void count() {
    if (++values > Wire.MAX_REQUEST_VALUES) {
      throw Wire.tooManyValues(outerField);
    }
  }
}
