package io.snbkit.queries.statements;

import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.operation.AddPerson;
import io.snbkit.sdk.operation.FriendRecommendation;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.spi.OperationSchema;
import io.snbkit.sdk.spi.RecordField;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The names that an operation's statements may use, and the value behind each. */
public final class Parameters {
  private static final String ORGANIZATION = "organizationId";

  /** A parameter. With a {@code list}, it is computed from one element, else from the operation. */
  private record Parameter(@Nullable RecordField list, UnaryOperator<Object> value) {}

  private final OperationSchema schema;
  private final ValueStyle style;
  private final List<String> names = new ArrayList<>();
  private final Map<String, Parameter> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  public Parameters(OperationType type, ValueStyle style, Semantics semantics) {
    this.schema = OperationSchema.of(type);
    this.style = style;
    for (RecordField field : schema.parameters().fields()) {
      add(field.name(), null, operation -> bound(field, field.get(operation)));
      byName.put(type.driverParameterName(field.name()), byName.get(field.name()));
      if (field.isList()) {
        addElementsOf(field);
      }
    }
    switch (type) {
      case IC2 -> add("ic2IncludesMaxDate", null, unused -> semantics.ic2IncludesMaxDate());
      case IC3, IC4 -> addEndDate();
      case IC10 -> add("nextMonth", null, read -> ((FriendRecommendation) read).month() % 12 + 1);
      case IC12 -> add("ic12MatchesTagName", null, unused -> semantics.ic12MatchesTagName());
      case IS2 -> add("is2LowerIdFirst", null, unused -> semantics.is2LowerIdFirst());
      default -> {}
    }
  }

  /** Returns the operation's parameters and the derived ones, without the driver's spellings. */
  public static List<String> names(OperationType type) {
    return List.copyOf(new Parameters(type, ValueStyle.DEFAULT, Semantics.AUDIT).names);
  }

  private void add(String name, @Nullable RecordField list, UnaryOperator<Object> value) {
    if (byName.put(name, new Parameter(list, value)) == null) {
      names.add(name);
    }
  }

  private Object bound(RecordField field, Object value) {
    return value instanceof List<?> list ? style.list(field.kind(), list) : style.scalar(value);
  }

  private void addEndDate() {
    RecordField start = schema.parameter("startDate").orElseThrow();
    RecordField days = schema.parameter("durationDays").orElseThrow();
    add(
        "endDate",
        null,
        read ->
            style.scalar(((Instant) start.get(read)).plus(Duration.ofDays((int) days.get(read)))));
  }

  /** The names of the elements are those of LDBC's SQL, and the years' also those of Datagen. */
  private void addElementsOf(RecordField list) {
    if (list.kind() != RecordField.ValueKind.RECORD) {
      add(list.name().substring(0, list.name().length() - 1), list, element -> element);
      return;
    }
    for (RecordField part : list.schema().fields()) {
      add(
          list.name() + "." + part.name(),
          null,
          update -> bound(part, ((List<?>) list.get(update)).stream().map(part::get).toList()));
    }
    add(ORGANIZATION, list, entry -> ((AddPerson.Affiliation) entry).organizationId());
    boolean isStudy = list.name().equals("studyAt");
    for (String year :
        isStudy ? List.of("classYear", "studiesFromYear") : List.of("workFrom", "worksFromYear")) {
      add(year, list, entry -> ((AddPerson.Affiliation) entry).year());
    }
  }

  /**
   * Finds the value behind each of the statement's placeholders.
   *
   * @throws InvalidArgumentException if one is unknown, or they name elements of several lists
   */
  public BoundStatement bind(Statement statement) {
    List<Parameter> used = new ArrayList<>();
    Set<RecordField> lists = new LinkedHashSet<>();
    for (String placeholder : statement.placeholders()) {
      Parameter parameter = byName.get(placeholder);
      if (parameter == null) {
        throw statement.unknown(placeholder, String.join(", ", names));
      }
      used.add(parameter);
      // Studies and jobs both have an organization, so the year decides between them.
      if (parameter.list() != null && !placeholder.equalsIgnoreCase(ORGANIZATION)) {
        lists.add(parameter.list());
      }
    }
    RecordField list = lists.stream().findFirst().orElse(null);
    boolean namesOrganization =
        statement.placeholders().stream().anyMatch(ORGANIZATION::equalsIgnoreCase);
    if (namesOrganization && (list == null || list.kind() != RecordField.ValueKind.RECORD)) {
      throw statement.refusal(
          "organizationId may be of a university or a company; use it with classYear or workFrom");
    }
    if (lists.size() > 1) {
      throw statement.refusal(
          "a statement is repeated for one list, and this names elements of %s; split it"
              .formatted(
                  lists.stream().map(RecordField::name).collect(Collectors.joining(" and "))));
    }
    return new BoundStatement(statement, operation -> executions(used, list, operation));
  }

  /** A list's repeats do not count, and would break a table's key. */
  private static List<List<Object>> executions(
      List<Parameter> used, @Nullable RecordField list, Operation<?> operation) {
    return list == null
        ? List.of(values(used, operation, operation))
        : ((List<?>) list.get(operation))
            .stream().distinct().map(element -> values(used, operation, element)).toList();
  }

  private static List<Object> values(List<Parameter> used, Operation<?> operation, Object element) {
    List<Object> values = new ArrayList<>(used.size());
    for (Parameter parameter : used) {
      values.add(parameter.value().apply(parameter.list() == null ? operation : element));
    }
    return values;
  }
}
