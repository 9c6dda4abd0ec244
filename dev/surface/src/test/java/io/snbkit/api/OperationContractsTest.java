package io.snbkit.api;

import static io.snbkit.api.PrintedReference.oneLine;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import io.snbkit.api.PrintedReference.Field;
import io.snbkit.queries.reference.OperationReference;
import io.snbkit.queries.statements.Parameters;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.testkit.TestPaths;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds the manual, the two contracts and the Javadoc to the operations' reference text. */
class OperationContractsTest {
  private static final String GENERATED =
      "<!-- OperationContractsTest writes the rest of this page. See contributing.md. -->\n";

  private static JsonNode openApi;

  @BeforeAll
  static void readOpenApi() throws IOException {
    openApi = new YAMLMapper().readTree(read(SurfaceTest.OPENAPI));
  }

  private static String read(String path) throws IOException {
    return Files.readString(TestPaths.inCheckout(path));
  }

  @Test
  void theManualHasEachText() throws IOException {
    Path file = TestPaths.inCheckout("docs/operations.md");
    String page = Files.readString(file);
    assertThat(page).contains(GENERATED);
    StringBuilder fresh = new StringBuilder(page.substring(0, page.indexOf(GENERATED)) + GENERATED);
    fresh.append("\n| Type | Operation |\n|---|---|\n");
    for (OperationType type : OperationType.values()) {
      String anchor = type.name().toLowerCase(Locale.ROOT);
      fresh.append("| [%s](#%s) | %s |\n".formatted(type, anchor, type.title()));
    }
    for (OperationType type : OperationType.values()) {
      fresh.append("\n## %s\n\n```text\n%s```\n".formatted(type, OperationReference.text(type)));
    }
    if (Promises.isAccepting()) {
      Files.writeString(file, fresh);
    }
    assertThat(Files.readString(file))
        .withFailMessage(
            "docs/operations.md differs from the texts in backends/queries; to write it again, %s",
            Promises.REMEDY.replace("*SurfaceTest", getClass().getSimpleName()))
        .isEqualTo(fresh.toString());
  }

  @ParameterizedTest
  @EnumSource
  void openApiHasTheSameParametersColumnsAndLimit(OperationType type) {
    PrintedReference reference = PrintedReference.of(type);
    JsonNode request = resolved(route(type).at("/requestBody/content/application~1json/schema"));
    JsonNode answer =
        resolved(
            resolved(route(type).at("/responses/200")).at("/content/application~1json/schema"));
    List<Field> columns = fields(answer.has("items") ? resolved(answer.get("items")) : answer);
    if (type == OperationType.IS4) {
      // JSON has no positions, and the text gives those of the specification.
      Collections.reverse(columns);
    }

    assertThat(reference.table("Parameters")).isNotEmpty().isEqualTo(fields(request));
    assertThat(reference.table("Columns, by")).isEqualTo(columns);
    assertThat(reference.rule("Order").isPresent()).isEqualTo(answer.has("items"));
    assertThat(reference.rule("Limit").map(rule -> rule.split(" ")[0]).orElse(""))
        .isEqualTo(request.at("/properties/limit/default").asText());
  }

  @ParameterizedTest
  @EnumSource
  void openApiHasTheSameTaskOrderAndAuditRule(OperationType type) {
    assertThat(oneLine(route(type).get("description").asText()).replace("`", ""))
        .isEqualTo(description(type));
  }

  @ParameterizedTest
  @EnumSource
  void theProtoHasTheSameTaskOrderAndAuditRule(OperationType type) throws IOException {
    String inSnakeCase =
        Pattern.compile("(?<=[a-z0-9])[A-Z](?=[a-z])")
            .matcher(description(type))
            .replaceAll(capital -> "_" + capital.group().toLowerCase(Locale.ROOT));
    String rpc = type.operationClass().getSimpleName();
    assertThat(oneLine(read("protocol/grpc/src/main/proto/snbkit/v1/snb.proto").replace("//", "")))
        .contains("%s. %s rpc %s(".formatted(type, inSnakeCase, rpc));
  }

  @ParameterizedTest
  @EnumSource
  void theJavadocNamesAnAuditWhereThereIsAnAuditRule(OperationType type) throws IOException {
    String source =
        read("sdk/src/main/java/" + type.operationClass().getName().replace('.', '/') + ".java");
    assertThat(source.contains("audit"))
        .isEqualTo(PrintedReference.of(type).rule("Audit rule").isPresent());
  }

  @Test
  void eachDifferenceOfTheSemanticsIsAnAuditRuleWithItsParameter() {
    List<String> differences =
        Stream.of(Semantics.class.getDeclaredMethods())
            .filter(method -> method.getReturnType() == boolean.class)
            .map(Method::getName)
            .toList();
    assertThat(differences).isNotEmpty();
    for (String difference : differences) {
      PrintedReference reference =
          PrintedReference.of(OperationType.parse(difference.split("[A-Z]")[0]));
      assertThat(reference.rule("Audit rule")).as(difference).isPresent();
      assertThat(reference.table("A query file")).contains(new Field(difference, "boolean"));
    }
  }

  @ParameterizedTest
  @EnumSource
  void theTextNamesEveryParameterThatAProjectBinds(OperationType type) {
    PrintedReference reference = PrintedReference.of(type);
    List<String> bound = Parameters.names(type);
    assertThat(reference.table("A query file")).map(Field::name).isSubsetOf(bound);
    assertThat(reference.text()).contains(bound);
  }

  private static String description(OperationType type) {
    PrintedReference reference = PrintedReference.of(type);
    return Stream.of(
            Optional.of(reference.task()),
            reference.rule("Order").map("Order: "::concat),
            Optional.of("An unknown id is not found.")
                .filter(sentence -> oneLine(reference.text()).contains("\"not found\"")),
            reference.rule("Audit rule").map("Audit rule: "::concat))
        .flatMap(Optional::stream)
        .collect(joining(" "));
  }

  private static JsonNode route(OperationType type) {
    return openApi.get("paths").get("/v1/operations/" + type).get("post");
  }

  private static JsonNode resolved(JsonNode node) {
    return node.has("$ref") ? openApi.at(node.get("$ref").asText().substring(1)) : node;
  }

  private static List<Field> fields(JsonNode schema) {
    List<Field> fields = new ArrayList<>();
    schema
        .path("properties")
        .properties()
        .forEach(field -> fields.add(new Field(field.getKey(), typeOf(field.getValue()))));
    return fields;
  }

  private static String typeOf(JsonNode property) {
    if (property.path("$ref").asText().endsWith("/Date")) {
      return "date";
    }
    JsonNode schema = resolved(property);
    return switch (schema.get("type").asText()) {
      case "array" -> "list of " + typeOf(schema.get("items"));
      case "object" -> fields(schema).stream().map(Field::type).collect(joining(", ", "[", "]"));
      case "string" -> "text";
      case "boolean" -> "boolean";
      default -> schema.get("format").asText().replace("double", "float64");
    };
  }
}
