package io.snbkit.api;

import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.EnumDescriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Descriptors.FileDescriptor;
import com.google.protobuf.Descriptors.MethodDescriptor;
import io.snbkit.testkit.TestPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The methods, fields and values of the .proto files. */
final class GrpcSurface {
  private GrpcSurface() {}

  static List<String> ofCheckout() throws IOException, ReflectiveOperationException {
    List<String> lines = new ArrayList<>();
    try (Stream<Path> files =
        Files.list(TestPaths.inCheckout("protocol/grpc/src/main/proto/snbkit/v1"))) {
      for (Path file : files.toList()) {
        String outer =
            Files.readString(file).replaceFirst("(?s).*java_outer_classname = \"(\\w+)\".*", "$1");
        Class<?> generated = Class.forName("io.snbkit.protocol.grpc.v1." + outer);
        lines.addAll(of((FileDescriptor) generated.getMethod("getDescriptor").invoke(null)));
      }
    }
    return lines;
  }

  static List<String> of(FileDescriptor file) {
    List<String> facts = new ArrayList<>();
    facts.add(
        "package %s, in Java %s".formatted(file.getPackage(), file.getOptions().getJavaPackage()));
    file.getServices()
        .forEach(service -> service.getMethods().forEach(each -> facts.add(rpc(each))));
    file.getMessageTypes().forEach(message -> add(message, facts));
    file.getEnumTypes().forEach(values -> add(values, facts));
    String name = Path.of(file.getName()).getFileName().toString();
    return facts.stream()
        .map(fact -> name + ": " + fact.replace(file.getPackage() + ".", ""))
        .toList();
  }

  private static String rpc(MethodDescriptor method) {
    return "rpc %s(%s%s) returns %s%s"
        .formatted(
            method.getFullName(),
            method.isClientStreaming() ? "stream " : "",
            method.getInputType().getFullName(),
            method.isServerStreaming() ? "stream " : "",
            method.getOutputType().getFullName());
  }

  private static void add(Descriptor message, List<String> facts) {
    for (FieldDescriptor field : message.getFields()) {
      String type =
          switch (field.getType()) {
            case MESSAGE -> field.getMessageType().getFullName();
            case ENUM -> field.getEnumType().getFullName();
            default -> field.getType().name().toLowerCase(Locale.ROOT);
          };
      String oneof =
          field.getRealContainingOneof() == null
              ? ""
              : " in " + field.getRealContainingOneof().getName();
      String label = field.isRepeated() ? "repeated " : field.hasPresence() ? "optional " : "";
      facts.add(
          "%s = %s, %s%s%s".formatted(field.getFullName(), field.getNumber(), label, type, oneof));
    }
    message.getNestedTypes().forEach(nested -> add(nested, facts));
    message.getEnumTypes().forEach(values -> add(values, facts));
  }

  private static void add(EnumDescriptor values, List<String> facts) {
    values.getValues().forEach(value -> facts.add(value.getFullName() + " = " + value.getNumber()));
  }
}
