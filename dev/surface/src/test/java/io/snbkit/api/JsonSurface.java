package io.snbkit.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.introspect.AnnotatedMethod;
import com.fasterxml.jackson.databind.introspect.BeanPropertyDefinition;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import io.snbkit.results.json.ResultFields;
import io.snbkit.results.json.ResultJson;
import io.snbkit.results.subject.SubjectFile;
import io.snbkit.sdk.text.EnumNames;
import java.lang.invoke.MethodType;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Every field of every JSON result, with its type. In a path, {@code []} is each element of a list,
 * {@code *} is each key of an object, and "optional" means that a field may be null or left out.
 */
final class JsonSurface {
  /** Each record of a command's own fields, by its name below {@code io.snbkit}. */
  private static final Map<String, String> COMMANDS =
      Map.ofEntries(
          Map.entry("results.json.AcidJson", "acid"),
          Map.entry("results.json.AnswersJson", "answers"),
          Map.entry("workload.report.BenchJson", "bench"),
          Map.entry("results.json.BiRunJson", "bi-run"),
          Map.entry("results.json.BiValidationJson", "bi-validate"),
          Map.entry("results.json.CalibrationJson", "calibrate"),
          Map.entry("audit.doctor.Diagnosis$Json", "doctor"),
          Map.entry("results.json.ChecksJson", "check,demo"),
          Map.entry("results.json.DriverJson", "driver"),
          Map.entry("results.json.DurabilityJson", "durability"),
          Map.entry("results.json.LoadJson", "load"),
          Map.entry("bi.report.BiReportJson", "bi-report"),
          Map.entry("report.ReportJson", "report"),
          Map.entry("results.json.SweepJson", "sweep"),
          Map.entry("report.SweepReport$Json", "sweeps"),
          Map.entry("audit.tuning.RatioSearch$Json", "tune"),
          Map.entry("results.json.ValidationJson", "validate,compare"));

  private static final Map<Class<?>, String> VALUES =
      Map.of(
          Boolean.class, "boolean",
          Integer.class, "integer",
          Long.class, "integer",
          Double.class, "number",
          String.class, "string",
          Instant.class, "time",
          JsonNode.class, "any",
          ResultJson.class, "result");

  private static final ObjectMapper MAPPER =
      JsonMapper.builder().disable(MapperFeature.AUTO_DETECT_IS_GETTERS).build();

  private JsonSurface() {}

  /** Finds the records by their interface, so that a new command's result cannot be overlooked. */
  static List<String> ofSnbkit() {
    List<String> lines = new ArrayList<>(of("every-command", ResultJson.class));
    lines.addAll(of("NAME-subject.json", SubjectFile.class));
    for (JavaClass type :
        new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("io.snbkit")) {
      if (type.isAssignableTo(ResultFields.class) && !type.isInterface()) {
        String command = COMMANDS.get(type.getName().substring("io.snbkit.".length()));
        assertThat(command).as("the command that writes " + type.getName()).isNotNull();
        lines.addAll(of(command, type.reflect()));
      }
    }
    return lines;
  }

  static List<String> of(String result, Class<?> record) {
    List<String> lines = new ArrayList<>();
    addFields(result + " ", MAPPER.constructType(record), lines);
    return lines;
  }

  private static void addFields(String prefix, JavaType record, List<String> lines) {
    for (BeanPropertyDefinition field :
        MAPPER.getSerializationConfig().introspect(record).findProperties()) {
      AnnotatedMethod accessor = field.getGetter();
      if (accessor.hasAnnotation(JsonUnwrapped.class)) {
        addFields(prefix, accessor.getType(), lines);
      } else {
        boolean optional =
            accessor.getAnnotated().getAnnotatedReturnType().isAnnotationPresent(Nullable.class);
        add(prefix + field.getName(), optional ? "optional " : "", accessor.getType(), lines);
      }
    }
  }

  private static void add(String path, String optional, JavaType type, List<String> lines) {
    String head = path + ": " + optional;
    String value = VALUES.get(MethodType.methodType(type.getRawClass()).wrap().returnType());
    if (value != null) {
      lines.add(head + value);
    } else if (type.isEnumType()) {
      lines.add(head + "string");
      for (Object constant : type.getRawClass().getEnumConstants()) {
        lines.add(path + " may be " + EnumNames.id((Enum<?>) constant));
      }
    } else if (type.isContainerType()) {
      lines.add(head + (type.isMapLikeType() ? "object" : "list"));
      add(path + (type.isMapLikeType() ? ".*" : "[]"), "", type.getContentType(), lines);
    } else {
      assertThat(type.isRecordType()).as("%s, of %s, is a record", path, type).isTrue();
      lines.add(head + "object");
      addFields(path + ".", type, lines);
    }
  }
}
