import static java.util.stream.Collectors.joining;

import com.google.protobuf.DescriptorProtos.FileDescriptorProto;
import com.google.protobuf.DescriptorProtos.FileDescriptorSet;
import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.DescriptorValidationException;
import com.google.protobuf.Descriptors.EnumDescriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Descriptors.FileDescriptor;
import com.google.protobuf.Descriptors.MethodDescriptor;
import io.snbkit.protocol.remote.InfoMessage;
import io.snbkit.protocol.remote.StreamAnswer;
import io.snbkit.protocol.remote.StreamCall;
import io.snbkit.protocol.remote.TransactionCall;
import io.snbkit.protocol.remote.TransactionCall.Empty;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.spi.OperationSchema;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/**
 * Writes Messages.java, with a codec for each message. The arguments are the templates' folder,
 * protoc's descriptor set and the file to write. A field pairs with the record component of the
 * same name, and whatever lacks a counterpart fails the build.
 */
final class GenerateCodecs {
  private static final int VARINT = 0;
  private static final int FIXED64 = 1;
  private static final int DELIMITED = 2;

  /**
   * The code for one kind of field, in which @ stands for the record's value and $ for the local
   * variable that the field is read into.
   *
   * @param encode declares the number or the bytes to write
   * @param declare declares the local variable, with the field's default
   * @param reads the statement for each wire type that the field may have
   * @param result turns the local variable into the record's value
   */
  private record Code(String encode, String declare, Map<Integer, String> reads, String result) {
    Code(String encode, String declare, int wireType, String read, String result) {
      this(encode, declare, Map.of(wireType, read), result);
    }
  }

  private record Records(Type request, Type reply) {}

  private final String fileTemplate;
  private final String codecTemplate;
  private final Map<Descriptor, Type> paired = new HashMap<>();
  private final StringBuilder classes = new StringBuilder();

  private GenerateCodecs(Path templates) throws IOException {
    fileTemplate = Files.readString(templates.resolve("messages.txt"));
    codecTemplate = Files.readString(templates.resolve("codec.txt"));
  }

  public static void main(String[] args) throws IOException, DescriptorValidationException {
    String source = new GenerateCodecs(Path.of(args[0])).generate(methods(Path.of(args[1])));
    Path target = Path.of(args[2]);
    // An untouched file spares this module, and all that use it, another compilation.
    if (!Files.exists(target) || !Files.readString(target).equals(source)) {
      Files.createDirectories(target.getParent());
      Files.writeString(target, source);
    }
  }

  private static Map<String, MethodDescriptor> methods(Path descriptorSet)
      throws IOException, DescriptorValidationException {
    List<FileDescriptor> files = new ArrayList<>();
    Map<String, MethodDescriptor> methods = new TreeMap<>();
    // Protoc lists each file after those that it imports.
    for (FileDescriptorProto proto :
        FileDescriptorSet.parseFrom(Files.readAllBytes(descriptorSet)).getFileList()) {
      FileDescriptor file = FileDescriptor.buildFrom(proto, files.toArray(FileDescriptor[]::new));
      files.add(file);
      file.getServices().stream()
          .flatMap(service -> service.getMethods().stream())
          .forEach(rpc -> methods.put(rpc.getService().getFullName() + "/" + rpc.getName(), rpc));
    }
    return methods;
  }

  private static Map<String, Records> records() {
    Map<String, Records> all = new TreeMap<>();
    for (OperationType type : OperationType.values()) {
      Class<?> request = type.operationClass();
      Type result = OperationSchema.of(type).resultType();
      all.put("snbkit.v1.Interactive/" + request.getSimpleName(), new Records(request, result));
      if (type.kind() == OperationType.Kind.UPDATE) {
        all.put(
            "snbkit.v1.Probes/Probe" + request.getSimpleName(),
            new Records(request, Presence.class));
      }
    }
    for (TransactionCall<?, ?> call : TransactionCall.ALL) {
      all.put("snbkit.v1.Transactions/" + call.name(), new Records(call.request(), call.reply()));
    }
    all.put("snbkit.v1.Interactive/Info", new Records(Empty.class, InfoMessage.class));
    all.put("snbkit.v1.Administration/Reset", new Records(Empty.class, Empty.class));
    all.put("snbkit.v1.CallStream/Run", new Records(StreamCall.class, StreamAnswer.class));
    return all;
  }

  private String generate(Map<String, MethodDescriptor> methods) {
    Map<String, Records> records = records();
    requireSame("the services", methods, records);
    StringBuilder requests = new StringBuilder();
    StringBuilder replies = new StringBuilder();
    methods.forEach(
        (name, rpc) -> {
          String choice = "      case \"" + name + "\" -> %s;\n";
          requests.append(choice.formatted(codec(rpc.getInputType(), records.get(name).request())));
          replies.append(choice.formatted(codec(rpc.getOutputType(), records.get(name).reply())));
        });
    return fileTemplate.formatted(requests, replies, classes);
  }

  /** Generates a message's codec unless it exists, and returns the expression for it. */
  private String codec(Descriptor message, Type type) {
    String outer = message.getContainingType() == null ? "" : message.getContainingType().getName();
    String name = outer + message.getName();
    Type earlier = paired.putIfAbsent(message, type);
    require(earlier == null || earlier.equals(type), message.getFullName() + " has two records");
    if (earlier == null) {
      String source = codecClass(name, message, type);
      classes.append(source);
    }
    return name + ".CODEC";
  }

  private String codecClass(String name, Descriptor message, Type type) {
    // A list of rows is a message with the one field "rows".
    boolean rows = type instanceof ParameterizedType;
    Map<String, Type> components = rows ? Map.of("rows", type) : components((Class<?>) type);
    Map<String, FieldDescriptor> fields = new HashMap<>();
    message.getFields().forEach(field -> fields.put(field.getJsonName(), field));
    requireSame(message.getFullName(), fields, components);

    StringBuilder enums = new StringBuilder();
    StringBuilder encodes = new StringBuilder();
    StringBuilder sizes = new StringBuilder();
    StringBuilder puts = new StringBuilder();
    StringBuilder locals = new StringBuilder();
    StringBuilder cases = new StringBuilder();
    Map<String, String> results = new HashMap<>();
    List<String> shapes = new ArrayList<>();
    for (FieldDescriptor field :
        fields.values().stream()
            .sorted(Comparator.comparing(FieldDescriptor::getNumber))
            .toList()) {
      int number = field.getNumber();
      String component = field.getJsonName();
      String local = "f" + number;
      Class<?> element = element(field, components.get(component));
      Code code = field.isRepeated() ? listCode(field, element) : code(field, element, type);
      String value = rows ? "value" : "value." + component + "()";
      String presence = field.hasPresence() ? "IfSet" : "";
      if (element.isEnum()) {
        enums.append(enumCodec(field, element));
      }
      encodes.append("      " + code.encode().replace("$", local).replace("@", value) + ";\n");
      sizes.append(" + Encoding.size%s(%s, %s)".formatted(presence, number, local));
      puts.append("      Encoding.put%s(out, %s, %s);\n".formatted(presence, number, local));
      locals.append("      " + code.declare().replace("$", local) + ";\n");
      new TreeMap<>(code.reads())
          .forEach(
              (wireType, read) ->
                  cases.append(
                      "          case %s -> { %s;%s }\n"
                          .formatted(
                              number << 3 | wireType,
                              read.replace("$", local),
                              clearRivals(field))));
      results.put(component, code.result().replace("$", local));
      String parts =
          element.isRecord() ? codec(field.getMessageType(), element) + ".fields()" : "null";
      shapes.add(
          "new RequestValueLimit.Field(%s, \"%s\", %s, %s)"
              .formatted(number, component, field.isPackable(), parts));
    }
    String typeName = type.getTypeName().replace('$', '.');
    String result =
        (rows ? "Collections.unmodifiableList" : "new " + typeName)
            + components.keySet().stream().map(results::get).collect(joining(", ", "(", ")"));
    return codecTemplate.formatted(
        name,
        typeName,
        enums,
        encodes,
        sizes,
        puts,
        locals,
        cases,
        result,
        String.join(", ", shapes));
  }

  private static Map<String, Type> components(Class<?> record) {
    Map<String, Type> components = new LinkedHashMap<>();
    for (RecordComponent component : record.getRecordComponents()) {
      components.put(component.getName(), component.getGenericType());
    }
    return components;
  }

  /** Returns the class of a field's values, and checks that the two sides agree on their type. */
  private static Class<?> element(FieldDescriptor field, Type type) {
    boolean list = type instanceof ParameterizedType;
    Class<?> element =
        (Class<?>) (list ? ((ParameterizedType) type).getActualTypeArguments()[0] : type);
    boolean fits =
        switch (field.getType()) {
          case INT64 ->
              list ? element == Long.class : element == long.class || element == Instant.class;
          case INT32 -> element == (list ? Integer.class : int.class);
          case BOOL -> element == boolean.class;
          case DOUBLE -> element == double.class;
          case STRING -> element == String.class;
          case BYTES -> element == byte[].class && !list;
          case ENUM -> element.isEnum();
          case MESSAGE -> element.isRecord();
          default -> false;
        };
    require(
        fits && list == field.isRepeated(),
        "%s cannot carry a %s".formatted(field.getFullName(), type.getTypeName()));
    return element;
  }

  private Code code(FieldDescriptor field, Class<?> element, Type owner) {
    String name = field.getJsonName();
    boolean limit = name.equals(OperationSchema.LIMIT);
    require(
        field.hasPresence() == (limit || element.isRecord()) || element == byte[].class,
        field.getFullName()
            + ": of the plain fields, a limit must be optional and no other may be");
    return switch (field.getType()) {
      case INT64 ->
          element == long.class
              ? new Code("long $ = @", "long $ = 0", VARINT, "$ = in.readInt64()", "$")
              : new Code(
                  "long $ = Encoding.date(@, \"" + name + "\")",
                  "long $ = 0",
                  VARINT,
                  "$ = in.readInt64()",
                  "Instant.ofEpochMilli($)");
      case INT32 -> {
        String absent = limit ? owner.getTypeName() + ".DEFAULT_LIMIT" : "0";
        yield new Code("long $ = @", "int $ = " + absent, VARINT, "$ = in.readInt32()", "$");
      }
      case BOOL ->
          new Code("long $ = @ ? 1 : 0", "boolean $ = false", VARINT, "$ = in.readBool()", "$");
      case DOUBLE -> new Code("double $ = @", "double $ = 0", FIXED64, "$ = in.readDouble()", "$");
      case STRING ->
          new Code(
              "byte[] $ = Encoding.text(@, \"" + name + "\")",
              "String $ = \"\"",
              DELIMITED,
              "$ = in.readStringRequireUtf8()",
              "$");
      case BYTES -> {
        String absent = field.hasPresence() ? "null" : "new byte[0]";
        yield new Code(
            "byte[] $ = @", "byte[] $ = " + absent, DELIMITED, "$ = in.readByteArray()", "$");
      }
      case ENUM ->
          new Code(
              "long $ = $Enum.number(@)",
              "int $ = 0",
              VARINT,
              "$ = in.readEnum()",
              "$Enum.constant($)");
      default -> {
        String codec = codec(field.getMessageType(), element);
        yield new Code(
            "byte[] $ = Encoding.message(@, " + codec + ")",
            "ByteString $ = null",
            DELIMITED,
            "$ = Decoding.merge($, in)",
            "Decoding.merged($, " + codec + ")");
      }
    };
  }

  private Code listCode(FieldDescriptor field, Class<?> element) {
    String held = element.isEnum() ? "Integer" : element.getCanonicalName();
    String declare = "List<" + held + "> $ = new ArrayList<>()";
    if (element == String.class) {
      return new Code(
          "byte[][] $ = Encoding.texts(@)",
          declare,
          DELIMITED,
          "$.add(in.readStringRequireUtf8())",
          "$");
    }
    if (element.isRecord()) {
      String codec = codec(field.getMessageType(), element);
      return new Code(
          "byte[][] $ = Encoding.messages(@, " + codec + ")",
          declare,
          DELIMITED,
          "$.add(Decoding.element(in, " + codec + "))",
          "$");
    }
    String width = element == Long.class ? "Int64" : "Int32";
    return new Code(
        "byte[] $ = Encoding.packed(" + (element.isEnum() ? "$Enum.numbers(@))" : "@)"),
        declare,
        Map.of(
            VARINT,
            "$.add(in.read" + width + "())",
            DELIMITED,
            "Decoding.packed" + width + "(in, $)"),
        element.isEnum() ? "$Enum.constantsOf($)" : "$");
  }

  /** Of the fields of a oneof, the last to arrive wins. */
  private static String clearRivals(FieldDescriptor field) {
    return field.getRealContainingOneof() == null
        ? ""
        : field.getRealContainingOneof().getFields().stream()
            .filter(rival -> rival != field)
            .map(rival -> " f" + rival.getNumber() + " = null;")
            .collect(joining());
  }

  /** By protobuf's convention, the name of a constant starts with the name of its enum. */
  private static String enumCodec(FieldDescriptor field, Class<?> type) {
    EnumDescriptor wire = field.getEnumType();
    String prefix = wire.getName().toUpperCase(Locale.ROOT) + "_";
    Map<String, String> ours = new HashMap<>();
    for (Object value : type.getEnumConstants()) {
      String constant = ((Enum<?>) value).name();
      ours.put(prefix + constant, type.getCanonicalName() + "." + constant);
    }
    Map<String, String> numbered = new LinkedHashMap<>();
    for (int number = 1; number < wire.getValues().size(); number++) {
      require(wire.findValueByNumber(number) != null, wire.getFullName() + " skips " + number);
      String name = wire.findValueByNumber(number).getName();
      numbered.put(name, ours.get(name));
    }
    requireSame(wire.getFullName(), numbered, ours);
    return "    static final EnumCodec<%s> f%sEnum = new EnumCodec<>(\"%s\", \"%s\", \"%s\", List.of(%s));\n"
        .formatted(
            type.getCanonicalName(),
            field.getNumber(),
            field.getName(),
            wire.getName(),
            wire.findValueByNumber(0).getName(),
            String.join(", ", numbered.values()));
  }

  private static void requireSame(String what, Map<String, ?> proto, Map<String, ?> java) {
    require(
        proto.keySet().equals(java.keySet()),
        "%s: only the .proto file has %s, and only the Java code has %s"
            .formatted(what, onlyIn(proto, java), onlyIn(java, proto)));
  }

  private static List<String> onlyIn(Map<String, ?> one, Map<String, ?> other) {
    return one.keySet().stream().filter(name -> !other.containsKey(name)).sorted().toList();
  }

  private static void require(boolean holds, String problem) {
    if (!holds) {
      throw new IllegalStateException(problem);
    }
  }
}
